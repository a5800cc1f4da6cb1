// Where a game stands in the high scores, and the best that it has to beat. The store's cache holds
// the scores that matter, so that only the best few games need be read.

import type { Context } from "../context.ts";
import { breathe, freshSeed } from "../platform/platform.ts";
import { achievementOf, tableSizeOf } from "./achievement.ts";
import { checkLines, loadSummary } from "./load-replay.ts";

export interface Placing {
  readonly category: string;
  /** 1 for the best of its category. */
  readonly rank: number;
  /** How many scores there are, in a game that ranks them all. */
  readonly among?: number;
}

/** The scores of a category, or only those of one day's shared game. */
export interface Table {
  readonly game: string;
  readonly category: string;
  readonly daily?: string | undefined;
}

interface Score {
  readonly score: number;
  readonly path: string;
}

/** The scores under each table's key, the highest first. */
type Tables = Record<string, Score[]>;

/** While the cache is being rebuilt, it only says by whom. */
type CacheValue = { readonly tables?: Tables; readonly rebuilder?: string };

/** Few enough to fit between two frames, as a game may have begun. */
const FILES_PER_SLICE = 25;

/** The place that the latest game has earned, if it has one. */
export async function placingOf(context: Context, path: string): Promise<Placing | undefined> {
  const own = scoreAt(context, path);
  if (!own) return undefined;
  const { game, category } = own;
  const others = (await scoresIn(context, { game, category })).filter((each) => each.path !== path);
  // A score that is only equalled keeps its place.
  const rank = others.filter(({ score }) => score >= own.score).length + 1;
  const { places, ranksAll } = tableSizeOf(context.library, game);
  if (ranksAll) return { category, rank, among: others.length + 1 };
  return rank <= places ? { category, rank } : undefined;
}

/** The highest score of a table, or 0. It reads nothing until the work at hand is done. */
export async function bestIn(context: Context, table: Table): Promise<number> {
  await breathe(context.platform);
  return (await scoresIn(context, table))[0]?.score ?? 0;
}

async function scoresIn(context: Context, table: Table): Promise<Score[]> {
  return (cachedTables(context, table) ?? (await rebuiltTables(context)))[keyOf(table)] ?? [];
}

/** Nothing, unless the replays bear out what the cache says of this table's leaders. */
function cachedTables(context: Context, table: Table): Tables | undefined {
  const key = keyOf(table);
  const stands = ({ path, score }: Score): boolean => {
    const now = scoreAt(context, path);
    return now?.score === score && tablesOf(now).map(keyOf).includes(key) && opens(context, path);
  };
  let found: Tables | undefined;
  context.platform.store.updateCache((cached) => {
    const { tables } = (cached?.value ?? {}) as CacheValue;
    if (!cached || !tables) return cached;
    for (const path of cached.added) enter(context, tables, path);
    if (!(tables[key] ?? []).slice(0, sizeOf(context, table).leaders).every(stands))
      return undefined;
    found = tables;
    return { value: { tables }, added: [] };
  });
  return found;
}

async function rebuiltTables(context: Context): Promise<Tables> {
  const { platform } = context;
  const rebuilder = freshSeed(platform);
  // Begun before the reading, so that it gathers the games that end meanwhile.
  platform.store.updateCache(() => ({ value: { rebuilder }, added: [] }));
  const tables: Tables = {};
  let count = 0;
  for (const { path, status } of platform.store.eachGame()) {
    if (++count % FILES_PER_SLICE === 0) await breathe(platform);
    if (status === "finished") enter(context, tables, path);
  }
  platform.store.updateCache((cached) =>
    cached && (cached.value as CacheValue).rebuilder === rebuilder
      ? { value: { tables }, added: cached.added }
      : cached,
  );
  return tables;
}

function enter(context: Context, tables: Tables, path: string): void {
  const found = scoreAt(context, path);
  if (!found) return;
  const { score } = found;
  for (const table of tablesOf(found)) {
    const { leaders, kept } = sizeOf(context, table);
    const scores = (tables[keyOf(table)] ?? []).filter((each) => each.path !== path);
    const place = scores.findLastIndex((each) => each.score >= score) + 1;
    if (place < leaders && !opens(context, path)) return;
    tables[keyOf(table)] = scores.toSpliced(place, 0, { score, path }).slice(0, kept);
  }
}

/** How many of a table's scores are checked against their replays, and how many are kept. */
function sizeOf({ library }: Context, { game, daily }: Table): { leaders: number; kept: number } {
  if (daily) return { leaders: 1, kept: 1 };
  const { places, ranksAll } = tableSizeOf(library, game);
  // The game that asks may be among them, and the others must still fill the table.
  return { leaders: places + 1, kept: ranksAll ? Infinity : places + 1 };
}

function tablesOf({ game, category, daily }: Table): Table[] {
  return [{ game, category }, ...(daily ? [{ game, category, daily }] : [])];
}

function keyOf({ game, category, daily }: Table): string {
  return `${game} ${category}${daily ? ` on ${daily}` : ""}`;
}

function scoreAt(context: Context, path: string): (Table & { score: number }) | undefined {
  try {
    const summary = loadSummary(context, path);
    const found = summary.end && achievementOf(context.library, summary);
    return found ? { ...found, game: summary.game } : undefined;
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
