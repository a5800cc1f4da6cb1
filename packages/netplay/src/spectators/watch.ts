import type { Game } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { demand, lostAfter, NetError, type Refusal } from "../errors.ts";
import { ask, REFUSALS } from "../exchange.ts";
import { decode, NET_LIMITS, OPENING, PROTOCOL } from "../messages.ts";
import { type Complete, complete } from "../peer.ts";
import type { Transport } from "../transport.ts";
import { ADMISSION, WATCH_LIMITS } from "./bulletins.ts";
import { Spectator } from "./spectator.ts";

/** How to reach a host, and what this side can show. */
export interface WatchOptions<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** Opens a transport to the host. It is called again whenever the connection breaks. */
  readonly connect: () => Transport | Promise<Transport>;
  /** The host's watch code. */
  readonly code: string;
  readonly games: readonly Game<Config, State, Input, Event>[];
  /** A `SystemTime` by default. */
  readonly time?: Time | undefined;
  /** How long a broken line is waited for; a minute by default. */
  readonly reconnectMs?: number | undefined;
}

const RETRY_MS = 1000;

const WATCH_REFUSALS: Readonly<Record<Refusal, string>> = {
  ...REFUSALS,
  version: "The host takes no spectators, or runs another version.",
  game: "The host plays a game that cannot be shown here.",
  code: "That is not the host's watch code.",
  full: `The host already has ${WATCH_LIMITS.spectators} spectators, and takes no more.`,
};

/** Refusals that mean another host has taken the port. Asking again would use up guesses. */
const FINAL: readonly NetError["kind"][] = ["version", "game", "code", "gone", "protocol"];

/** Watches a host's matches. It rejects with a {@link NetError} if refused, or with what `connect` rejects with. */
export async function watch<Config, State, Input extends string, Event>(
  given: WatchOptions<Config, State, Input, Event>,
): Promise<Spectator<Config, State, Input, Event>> {
  const options = complete(given);
  if (options.code.length > NET_LIMITS.codeLength) throw new NetError("code", WATCH_REFUSALS.code);
  return knock(options, (transport, id) => {
    const game = options.games.find((each) => each.id === id);
    demand(game, "chose a game that was not offered");
    const spectator = new Spectator(game, options.time);
    spectator.attach(transport);
    keepWatching(spectator, { ...options, games: [game] });
    return spectator;
  });
}

async function knock<Result>(
  { connect, code, games, time }: Complete<WatchOptions>,
  enter: (transport: Transport, game: string) => Result,
): Promise<Result> {
  const versions = Object.fromEntries(games.map(({ id, rulesVersion }) => [id, rulesVersion]));
  const transport = await connect();
  return ask(transport, time, { type: "watch", code, games: versions }, (text) => {
    if (decode(OPENING, text).protocol !== PROTOCOL)
      throw new NetError("version", REFUSALS.version);
    const reply = decode(ADMISSION, text);
    if (reply.type === "refused") throw new NetError(reply.reason, WATCH_REFUSALS[reply.reason]);
    return enter(transport, reply.game);
  });
}

function keepWatching(spectator: Spectator, options: Complete<WatchOptions>): void {
  const { time, reconnectMs = NET_LIMITS.reconnectMs } = options;
  let brokenAt: number | undefined;
  const attempt = (): void => {
    if (spectator.status === "closed") return;
    knock(options, (transport) => {
      demand(spectator.status !== "closed", "answered too late");
      brokenAt = undefined;
      spectator.attach(transport);
    }).catch((error) => {
      if (error instanceof NetError && FINAL.includes(error.kind))
        spectator.fail(new NetError("gone", REFUSALS.gone));
      else if (time.now() - (brokenAt ?? 0) < reconnectMs) time.after(RETRY_MS, attempt);
      else spectator.fail(lostAfter(reconnectMs));
    });
  };
  spectator.subscribe(() => {
    if (spectator.status !== "reconnecting" || brokenAt !== undefined) return;
    brokenAt = time.now();
    // Not at once, or a host that hangs up on everyone would be asked without a break.
    time.after(RETRY_MS / 4, attempt);
  });
}
