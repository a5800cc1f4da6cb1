// The one ranking of high scores, which the records and the end of a game both show.

import { printable } from "@ballpark/ascii-renderer";
import type { ReplaySummary } from "@ballpark/core";
import type { Achievement } from "../games/entry.ts";
import type { Library } from "../games/library.ts";
import { counts, HUMAN, isSolo } from "../match/participants.ts";

const USUAL_PLACES = 3;

/** What a stored game puts up for the high scores. */
export interface Score {
  readonly game: string;
  readonly path: string;
  readonly achievement: Achievement;
}

/** How many places each of a game's tables has, and whether a score outside them has a rank. */
export function tableSizeOf(library: Library, id: string): { places: number; ranksAll: boolean } {
  const places = library.builtIn.find(({ game }) => game.id === id)?.places;
  return { places: places ?? USUAL_PLACES, ranksAll: places !== undefined };
}

export function achievementOf(library: Library, summary: ReplaySummary): Achievement | undefined {
  if (summary.players[0].who !== HUMAN || !counts(summary.tags)) return undefined;
  const entry = library.builtIn.find(({ game }) => game.id === summary.game);
  const achievement = entry ? entry.achievement?.(summary) : soloScoreOf(summary);
  if (!achievement || achievement.score <= 0) return undefined;
  if (summary.rules === 1) return achievement;
  return { ...achievement, category: underRules(achievement.category, summary.rules) };
}

/** Games under other rules do not compete, so the name of their record says which. */
export function underRules(name: string, rules: number): string {
  return rules > 1 ? `${name}, rules ${rules}` : name;
}

/** A plug-in's high score is filed by its options, since they may change how hard it is. */
function soloScoreOf({ players, config, end }: ReplaySummary): Achievement | undefined {
  if (!end || !isSolo({ participants: players })) return undefined;
  const options = Object.entries(config).map(([name, value]) =>
    typeof value === "boolean" ? `${name} ${value ? "on" : "off"}` : `${name} ${value}`,
  );
  return { score: end.score[0], category: printable(options.join(", ")) || "solo" };
}

/**
 * A table for each game and category, with the best first. `scores` come with the latest first, and a
 * score that is only equalled keeps its place. A day's shared game takes one place. Only the ends of
 * each file have been read, so one that would take a place in the records must pass `opens`.
 */
export function tablesOf<S extends Score>(
  library: Library,
  scores: readonly S[],
  opens: (score: S) => boolean,
): S[][] {
  const tables = new Map<string, { rows: S[]; days: Set<string> }>();
  for (const each of scores
    .toReversed()
    .sort((a, b) => b.achievement.score - a.achievement.score)) {
    const { category, daily } = each.achievement;
    const key = `${each.game} ${category}`;
    const table = tables.get(key) ?? { rows: [], days: new Set() };
    if (daily !== undefined && table.days.has(daily)) continue;
    if (table.rows.length < tableSizeOf(library, each.game).places && !opens(each)) continue;
    if (daily !== undefined) table.days.add(daily);
    table.rows.push(each);
    tables.set(key, table);
  }
  return [...tables.values()].map(({ rows }) => rows);
}
