import type { Context } from "../context.ts";
import { HUMAN } from "../match/participants.ts";
import type { Past } from "../match/setup.ts";
import { loadSummary } from "../replays/load-replay.ts";

/** A match that is still on is among the latest. */
const GAMES_SEARCHED = 100;

/** The stored game that another life of this guest has written of a match, besides its `own`. */
export function twinOf(
  context: Context,
  seed: string,
  own?: string,
): { path: string; started: string } | undefined {
  for (const { path } of context.platform.store.games().slice(0, GAMES_SEARCHED)) {
    try {
      const { players, started, ...summary } = loadSummary(context, path);
      // A host that shares the store has a game with the same seed.
      if (path !== own && summary.seed === seed && players[1].who === HUMAN)
        return { path, started };
    } catch {
      // A game that cannot be read is not known to be this one.
    }
  }
  return undefined;
}

/** The game that a guest was writing when it vanished, for its next life to write over. */
export function leftBehind(context: Context, gameId: string, seed: string): Past | undefined {
  const twin = twinOf(context, seed);
  if (!twin) return undefined;
  // The earlier life may only be asleep, and must not write into it when it wakes.
  const path = context.platform.store.claim(twin.path, gameId) ?? twin.path;
  return { seed, moves: [], tags: [], started: twin.started, path };
}
