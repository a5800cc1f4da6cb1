// A replay that has been copied into the folder under another name is still one game.

import type { Replay, ReplaySummary } from "@ballpark/core";
import type { Store, StoredGame } from "@ballpark/platform";
import { yieldToEvents } from "@ballpark/platform";
import type { Context } from "../context.ts";
import { isIntact, loadSummary } from "./load-replay.ts";

/** Few enough to fit between two frames, as a game may be running. */
export const FILES_PER_SLICE = 25;

/** What the copies of a replay share, whatever their names, encodings and line ends. */
export function identityOf(summary: ReplaySummary & Partial<Pick<Replay, "checkpoints">>): string {
  const { game, rules, started, seed, config, players, tags, end, checkpoints } = summary;
  const last = end ?? [checkpoints?.length, checkpoints?.at(-1)?.state];
  return JSON.stringify([game, rules, started, seed, config, players, tags, last]);
}

/** One file for each game: the first that is intact, so that a damaged copy hides no whole one. */
export function withoutCopies<Game extends { readonly identity: string; readonly path: string }>(
  store: Store,
  games: Iterable<Game>,
): Game[] {
  const kept = new Map<string, Game>();
  const intact = new Set<Game>();
  for (const game of games) {
    const twin = kept.get(game.identity);
    if (twin && (intact.has(twin) || isIntact(store, twin.path))) intact.add(twin);
    else kept.set(game.identity, game);
  }
  return [...kept.values()];
}

/** Reads some stored games in slices, while `isWanted`, and gives those that are not copies. */
export async function distinctGames(
  context: Context,
  games: readonly StoredGame[],
  isWanted: () => boolean,
): Promise<StoredGame[]> {
  const read: (StoredGame & { identity: string })[] = [];
  for (const game of games) {
    if (read.length % FILES_PER_SLICE === 0) await yieldToEvents(context.platform);
    if (!isWanted()) return [];
    try {
      read.push({ ...game, identity: identityOf(loadSummary(context, game.path)) });
    } catch {
      read.push({ ...game, identity: game.path });
    }
  }
  return withoutCopies(context.platform.store, read);
}
