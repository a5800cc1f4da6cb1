import { basename } from "node:path";
import { ofSeat, type Pair, type Player, type Seat } from "@ballpark/core";
import type { Settings } from "../settings.ts";
import type { Setup } from "./entry.ts";

type Seated = Pair<{ readonly who: string }>;

export const HUMAN = "human";

/** The other side of a network match. */
export const REMOTE = { who: "remote" } as const;

/** The second seat of a solo game, which the rules move themselves. */
export const MACHINE = { who: "machine" } as const;

/** The labels that Ballpark puts on replays. */
export type Tag = "coached" | "taken-over" | "seeded" | "network" | "abandoned";

/** Whether a game with these tags counts for the records. */
export function counts(tags: readonly string[]): boolean {
  return tags.every((tag) => tag === ("network" satisfies Tag));
}

/** The seats of the people at this keyboard. */
export function peopleIn({ sitters }: { readonly sitters: Seated }): Seat[] {
  return ([1, 2] as const).filter((seat) => ofSeat(sitters, seat).who === HUMAN);
}

export function playersOf([first, second]: Seated, names: Pair<string>): Pair<Player> {
  // A replay may be shared, and a module's folder is nobody else's business.
  const whoIs = ({ who }: Seated[0]): string =>
    who === basename(who) ? who : `./${basename(who)}`;
  return [
    { name: names[0], who: whoIs(first) },
    { name: names[1], who: whoIs(second) },
  ];
}

/** What to call each side. A lone person has the first name, whichever seat they take. */
export function namesOf(
  [{ who: first }, { who: second }]: Seated,
  { name, name2 }: Pick<Settings, "name" | "name2">,
): Pair<string> {
  const nameOf = (sitter: string, seat: Seat): string => {
    if (sitter === HUMAN) return seat === 2 && first === HUMAN ? name2 : name;
    if (sitter === MACHINE.who) return "the machine";
    return `${basename(sitter)} bot${first === second ? ` ${seat}` : ""}`;
  };
  return [nameOf(first, 1), nameOf(second, 2)];
}

export function freshSeed(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(8))).toString("hex");
}

/** The same players again. The luck must differ, but with `--seed` it is still repeatable. */
export function rematchOf<Config, State, Input extends string>(
  setup: Setup<Config, State, Input>,
): Setup<Config, State, Input> {
  return {
    ...setup,
    past: undefined,
    seed: setup.seed === undefined ? undefined : `${setup.seed}+`,
  };
}
