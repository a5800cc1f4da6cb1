import type { Context } from "../context.ts";
import { HUMAN } from "../match/participants.ts";
import type { Past } from "../match/setup.ts";
import { loadSummary } from "../replays/load-replay.ts";

/** The stored game that a guest was writing when it vanished, for its next life to write over. */
export function leftBehind(context: Context, seed: string): Past | undefined {
  for (const { path } of context.platform.store.games()) {
    try {
      const { players, started, ...summary } = loadSummary(context, path);
      // A host that shares the store has a game with the same seed.
      if (summary.seed === seed && players[1].who === HUMAN)
        return { seed, moves: [], tags: [], started, path };
    } catch {
      // A game that cannot be read is not known to be this one.
    }
  }
  return undefined;
}
