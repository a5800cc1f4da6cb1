// Where a game that has just ended stands in the high scores. The store's cache holds the best few
// of each category, so that no other game need be read.

import type { Context } from "../context.ts";
import { breathe } from "../platform/platform.ts";
import { achievementOf, SCORES_PER_CATEGORY } from "./achievement.ts";
import { checkLines, loadSummary } from "./load-replay.ts";

export interface Placing {
  readonly category: string;
  /** 1 for the best of its category. */
  readonly rank: number;
}

interface Score {
  readonly game: string;
  readonly category: string;
  readonly score: number;
  readonly path: string;
}

/** The best scores under each key, the highest first. */
type Leaders = Record<string, Score[]>;

/** While the cache is being rebuilt, it only says for which game. */
type CacheValue = { readonly leaders?: Leaders; readonly rebuildingFor?: string };

/** The game that asks may be among them, and the others must still fill the table. */
const LEADERS_KEPT = SCORES_PER_CATEGORY + 1;
/** Few enough to fit between two frames, as the next game may have begun. */
const FILES_PER_SLICE = 25;

/** The place that the latest game has earned, if it has one. */
export async function placingOf(context: Context, path: string): Promise<Placing | undefined> {
  const own = scoreAt(context, path);
  if (!own) return undefined;
  const leaders = cachedLeaders(context, keyOf(own)) ?? (await rebuiltLeaders(context, path));
  // A score that is only equalled keeps its place.
  const ahead = leaders[keyOf(own)]?.filter(
    (each) => each.path !== path && each.score >= own.score,
  );
  const rank = (ahead?.length ?? 0) + 1;
  return rank <= SCORES_PER_CATEGORY ? { category: own.category, rank } : undefined;
}

/** Nothing, unless the replays bear out what the cache says under this key. */
function cachedLeaders(context: Context, key: string): Leaders | undefined {
  let found: Leaders | undefined;
  context.platform.store.updateCache((cached) => {
    const { leaders } = (cached?.value ?? {}) as CacheValue;
    if (!cached || !leaders) return cached;
    for (const path of cached.added) enter(context, leaders, path);
    const stands = ({ path, score }: Score): boolean => {
      const now = scoreAt(context, path);
      return now?.score === score && keyOf(now) === key && opens(context, path);
    };
    if (!(leaders[key] ?? []).every(stands)) return undefined;
    found = leaders;
    return { value: { leaders }, added: [] };
  });
  return found;
}

async function rebuiltLeaders(context: Context, rebuildingFor: string): Promise<Leaders> {
  const { platform } = context;
  // Begun before the reading, so that it gathers the games that end meanwhile.
  platform.store.updateCache(() => ({ value: { rebuildingFor }, added: [] }));
  const leaders: Leaders = {};
  let count = 0;
  for (const { path, status } of platform.store.eachGame()) {
    if (++count % FILES_PER_SLICE === 0) await breathe(platform);
    if (status === "finished") enter(context, leaders, path);
  }
  platform.store.updateCache((cached) =>
    cached && (cached.value as CacheValue).rebuildingFor === rebuildingFor
      ? { value: { leaders }, added: cached.added }
      : cached,
  );
  return leaders;
}

function enter(context: Context, leaders: Leaders, path: string): void {
  const score = scoreAt(context, path);
  if (!score) return;
  const others = (leaders[keyOf(score)] ?? []).filter((each) => each.path !== path);
  const best = [...others, score].sort((a, b) => b.score - a.score).slice(0, LEADERS_KEPT);
  if (best.includes(score) && opens(context, path)) leaders[keyOf(score)] = best;
}

function keyOf({ game, category }: Score): string {
  return `${game} ${category}`;
}

function scoreAt(context: Context, path: string): Score | undefined {
  try {
    const summary = loadSummary(context, path);
    const found = summary.end && achievementOf(context.library, summary);
    if (!found) return undefined;
    return { game: summary.game, category: found.category, score: found.score, path };
  } catch {
    // The list of records says what is wrong with it.
    return undefined;
  }
}

function opens({ platform }: Context, path: string): boolean {
  try {
    checkLines(platform.store, path);
    return true;
  } catch {
    return false;
  }
}
