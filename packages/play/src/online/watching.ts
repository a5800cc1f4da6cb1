// Getting in as a spectator, and the words for what it is told.

import type { Pair } from "@ballpark/core";
import type { PlayStatus, Spectator, WatchEnding } from "@ballpark/netplay";
import { watch } from "@ballpark/netplay";
import { type Address, addressText } from "@ballpark/platform";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import { namesIn } from "./online-game.ts";
import { withRemedy } from "./refusals.ts";

export interface Watching {
  readonly entry: GameEntry;
  readonly spectator: Spectator;
}

/** Watches a host that plays one of the library's games. In plain text, that must be by turns. */
export async function startWatching(
  { platform, library }: Context,
  address: Address,
  code: string,
  isPlain = false,
): Promise<Watching> {
  const entries = (await library.loadAll()).filter(({ game }) => !isPlain || !game.realTime);
  try {
    const spectator = await watch({
      connect: () => platform.network.connect(address),
      code,
      games: entries.map(({ game }) => game),
      time: platform.time,
      reconnectMs: isPlain ? undefined : Infinity,
    });
    return { spectator, entry: entries.find(({ game }) => game === spectator.game) as GameEntry };
  } catch (error) {
    throw withRemedy(error, { to: "watch", host: addressText(address), isPlain }, platform);
  }
}

const ABANDONED = "The players' connection has failed.";

const ENDINGS: Readonly<Record<WatchEnding, (names: Pair<string>) => string>> = {
  left: () => "The players have left.",
  "claimed-1": ([host, guest]) => `${host} has claimed the win, as ${guest} was away.`,
  "claimed-2": ([host, guest]) => `${guest} has claimed the win, as ${host} was away.`,
  "called-off": () => "The match has been called off.",
  abandoned: () => ABANDONED,
  closed: () => "The host has stopped waiting.",
};

const PLAY: Readonly<Record<PlayStatus, string | undefined>> = {
  waiting: "Waiting for the second player...",
  on: undefined,
  paused: "The players have paused.",
  offline: "The players are reconnecting...",
};

/** What the players or the line are doing, when it is anything but playing. */
export function watchNews({ status, play, round, ending, error }: Spectator): string | undefined {
  if (status === "closed")
    return ending ? ENDINGS[ending](namesIn(round ?? { names: ["", ""] })) : error?.message;
  if (status === "reconnecting") return "Connection lost. Reconnecting...";
  if (!round) return PLAY.waiting;
  const { winner, steps, game } = round.match;
  if (winner !== null || play === "waiting") return undefined;
  const isStarting = play === "paused" && game.realTime && steps === 0;
  return isStarting ? "Waiting for the players to be ready..." : PLAY[play];
}

/** Why the watching was cut short, unless the players simply finished. */
export function watchFailure({ ending, error }: Spectator): Error | undefined {
  return ending === "abandoned" ? new Error(ABANDONED) : error;
}
