// Where a game stands in the high scores, and the best that it has to beat.

import { yieldToEvents } from "@ballpark/platform";
import type { Context } from "../context.ts";
import { FILES_PER_SLICE, identityOf, withoutCopies } from "./copies.ts";
import { isIntact, loadSummary } from "./load-replay.ts";
import { achievementOf, type Score, tableSizeOf, tablesOf } from "./ranking.ts";

export interface Placing {
  readonly category: string;
  /** 1 for the best of its category. A daily run has none if another holds its day's place. */
  readonly rank: number | undefined;
  /** How many scores there are, in a game that ranks them all. */
  readonly among?: number;
}

/** The scores of a category, or only those of one day's shared game. */
export interface Table {
  readonly game: string;
  readonly category: string;
  readonly daily?: string | undefined;
}

type StoredScore = Score & { readonly identity: string };

/** Reads each finished game once, as it never changes. So the end of a game waits only for new ones. */
export class HighScores {
  readonly #context: Context;
  readonly #known = new Map<string, StoredScore | undefined>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Every stored score, the latest first. It reads in slices, once the work at hand is done. */
  async read(): Promise<StoredScore[]> {
    const { platform, library } = this.#context;
    await yieldToEvents(platform);
    await library.loadRankers();
    const scores: StoredScore[] = [];
    for (const { path, status } of platform.store.games()) {
      if (status !== "finished") continue;
      if (!this.#known.has(path)) {
        this.#known.set(path, this.#scoreAt(path));
        if (this.#known.size % FILES_PER_SLICE === 0) await yieldToEvents(platform);
      }
      const score = this.#known.get(path);
      if (score) scores.push(score);
    }
    return scores;
  }

  /** The place that a finished game has earned, if it has one. */
  async placingOf(path: string): Promise<Placing | undefined> {
    const own = this.#scoreAt(path);
    if (!own) return undefined;
    const { game, achievement } = own;
    const { category } = achievement;
    const rows = await this.#rowsOf({ game, category });
    const rank = rows.findIndex(({ identity }) => identity === own.identity) + 1 || undefined;
    const { places, ranksAll } = tableSizeOf(this.#context.library, game);
    if (ranksAll) return { category, rank, among: rows.length };
    return rank && rank <= places ? { category, rank } : undefined;
  }

  /** The highest score of a table, or 0. */
  async bestIn(table: Table): Promise<number> {
    return (await this.#rowsOf(table))[0]?.achievement.score ?? 0;
  }

  async #rowsOf({ game, category, daily }: Table): Promise<StoredScore[]> {
    const { library, platform } = this.#context;
    const scores = (await this.read()).filter(
      (each) =>
        each.game === game &&
        each.achievement.category === category &&
        (daily === undefined || each.achievement.daily === daily),
    );
    const opens = ({ path }: Score): boolean => isIntact(platform.store, path);
    return tablesOf(library, withoutCopies(platform.store, scores), opens)[0] ?? [];
  }

  #scoreAt(path: string): StoredScore | undefined {
    try {
      const summary = loadSummary(this.#context, path);
      const achievement = summary.end && achievementOf(this.#context, summary);
      if (!achievement) return undefined;
      return { game: summary.game, path, achievement, identity: identityOf(summary) };
    } catch {
      // The list of records says what is wrong with it.
      return undefined;
    }
  }
}
