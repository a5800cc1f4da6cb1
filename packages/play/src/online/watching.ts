// Getting in as a spectator, and the words for what it is told.

import type { PlayStatus, Spectator, WatchEnding } from "@ballpark/netplay";
import { watch } from "@ballpark/netplay";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import { type Address, addressText } from "../platform/address.ts";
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
    });
    return { spectator, entry: entries.find(({ game }) => game === spectator.game) as GameEntry };
  } catch (error) {
    throw withRemedy(error, { to: "watch", host: addressText(address), isPlain }, platform);
  }
}

const ENDINGS: Readonly<Record<WatchEnding, string>> = {
  left: "The players have left.",
  abandoned: "The players' connection has failed.",
  closed: "The host has stopped waiting.",
  "older-guest":
    "The guest runs an older Ballpark, whose luck a spectator could foresee. So this match cannot be watched.",
};

const PLAY: Readonly<Record<PlayStatus, string | undefined>> = {
  waiting: "Waiting for the second player...",
  on: undefined,
  paused: "The players have paused.",
  offline: "The players are reconnecting...",
};

/** What the players or the line are doing, when it is anything but playing. */
export function watchNews({ status, play, round, ending, error }: Spectator): string | undefined {
  if (status === "closed") return ending ? ENDINGS[ending] : error?.message;
  if (status === "reconnecting") return "Connection lost. Reconnecting for up to a minute...";
  if (!round) return PLAY.waiting;
  const { winner, steps, game } = round.match;
  if (winner !== null || play === "waiting") return undefined;
  const isStarting = play === "paused" && game.realTime && steps === 0;
  return isStarting ? "Waiting for the players to be ready..." : PLAY[play];
}

/** Why the watching was cut short, unless the players simply finished. */
export function watchFailure({ ending, error }: Spectator): Error | undefined {
  return ending === "abandoned" || ending === "older-guest" ? new Error(ENDINGS[ending]) : error;
}
