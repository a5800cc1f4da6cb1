// The one ranking of high scores, which the records and the end of a game both show.

import { printable } from "@ballpark/ascii-renderer";
import type { ReplaySummary } from "@ballpark/core";
import { messageOf } from "@ballpark/platform";
import type { HighScore } from "@ballpark/plugin";
import type { Context } from "../context.ts";
import type { Library } from "../games/library.ts";
import { counts, HUMAN, isSolo } from "../match/participants.ts";

/** What a stored game puts up for the high scores. */
export interface Score {
  readonly game: string;
  readonly path: string;
  readonly achievement: HighScore;
}

/** How many places each of a game's tables has, and whether a score outside them has a rank. */
export function tableSizeOf(library: Library, id: string): { places: number; ranksAll: boolean } {
  const ranksAll = library.rankerOf(id)?.isEndless ?? false;
  return { places: ranksAll ? 10 : 3, ranksAll };
}

export function achievementOf(context: Context, summary: ReplaySummary): HighScore | undefined {
  if (summary.players[0].who !== HUMAN || !counts(summary.tags)) return undefined;
  const achievement = scoreOf(context, summary);
  if (!achievement || achievement.score <= 0) return undefined;
  if (summary.rules === 1) return achievement;
  return { ...achievement, category: underRules(achievement.category, summary.rules) };
}

/** Games under other rules do not compete, so the name of their record says which. */
export function underRules(name: string, rules: number): string {
  return rules > 1 ? `${name}, rules ${rules}` : name;
}

/** A game that cannot say, because it is broken, gone or has other rules by now, is filed the usual way. */
function scoreOf({ library, notices }: Context, summary: ReplaySummary): HighScore | undefined {
  const entry = library.rankerOf(summary.game);
  try {
    if (entry?.highScoreOf && summary.rules === entry.game.rulesVersion)
      return entry.highScoreOf(summary);
  } catch (error) {
    notices.tell(messageOf(error));
  }
  return soloScoreOf(summary);
}

/** The usual high score is filed by the options, since they may change how hard it is. */
function soloScoreOf({ players, config, end }: ReplaySummary): HighScore | undefined {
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
