// What a host tells its friends to open or to type, for each address that leads to it.

import type { Listener } from "@ballpark/platform";
import { addressText, isLoopback, Observable } from "@ballpark/platform";
import { type LinkPurpose, linkTo, visitOf } from "./links.ts";

export interface WayIn {
  /** What to type in a terminal. */
  readonly line: string;
  /** What to open, if the host serves the page. */
  readonly link: string | undefined;
}

/** The ways in by one address. */
export interface Entrance {
  readonly join: WayIn;
  /** None if the game takes no spectators. */
  readonly watch: WayIn | undefined;
  /** What tells it from the others, such as the name of its network interface. */
  readonly name: string;
  readonly isLoopback: boolean;
}

/** The likeliest to work comes first. */
export type Entrances = readonly [Entrance, ...Entrance[]];

/** The tunnel at `url` comes before the addresses that the host listens on. */
export function entrancesOf(
  { addresses: [first, ...others] }: Listener,
  codes: { readonly join: string; readonly watch: string | undefined },
  hasPage: boolean,
  url: string | undefined,
): Entrances {
  const entranceAt = (address: typeof first): Entrance => {
    const place = address.url ?? addressText(address);
    const wayTo = (to: LinkPurpose, code: string): WayIn => ({
      // Brackets would be a pattern to a shell.
      line: `ballpark ${to} ${place.includes("[") ? `"${place}"` : place} --code ${code}`,
      link: hasPage ? linkTo(address.url ?? `http://${place}/`, to, code) : undefined,
    });
    const name = address.url ? "the tunnel" : (address.network ?? "no tunnel");
    return {
      name,
      isLoopback: isLoopback(address.host),
      join: wayTo("join", codes.join),
      watch: codes.watch ? wayTo("watch", codes.watch) : undefined,
    };
  };
  const own: Entrances = [entranceAt(first), ...others.map(entranceAt)];
  return url ? [entranceAt(visitOf(url, "join").address), ...own] : own;
}

/** The invitation in plain play. `advice` is what else the friend needs. */
export function invitationLines(
  [{ join, watch }, ...others]: Entrances,
  advice: readonly string[],
): string[] {
  return [
    `Waiting for a friend to type: ${join.line}`,
    ...advice,
    join.link && `Or to open in a browser: ${join.link}`,
    watch && `Others can watch with: ${watch.line}`,
    watch?.link && `Or in a browser: ${watch.link}`,
    ...others.map(({ name, join }) => `Another address (${name}): ${join.link ?? join.line}`),
  ].filter((line) => line !== undefined);
}

/** A host's spectators. */
export class Audience extends Observable {
  count = 0;
  /** How another can watch. It is known once the host listens. */
  wayIn: WayIn | undefined;

  recount(count: number): void {
    this.count = count;
    this.changed();
  }
}
