// The `puzzles` part of progress.json, as docs/formats.md describes it.
import type { Context } from "@ballpark/play/context.ts";
import type { Section } from "@ballpark/play/settings/saved-progress.ts";

/** How many puzzles the solver finds. It stands here so that a summary needs no solving. */
export const PUZZLE_COUNT = 448;

export interface PuzzleProgress {
  /** Ids of the puzzles that were answered rightly at the first try of a visit. */
  readonly solved: readonly string[];
  /** Ids of the puzzles that were missed and not solved since, the latest last. */
  readonly missed: readonly string[];
  /** Ids of the positions from the player's own games that have been put right. */
  readonly mended: readonly string[];
  /** Puzzles solved in a row. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The last day whose puzzle was solved, in days since 1970. */
  readonly lastDay: number;
  /** How many days in a row ended with that one. */
  readonly days: number;
}

const FRESH: PuzzleProgress = {
  solved: [],
  missed: [],
  mended: [],
  streak: 0,
  bestStreak: 0,
  lastDay: 0,
  days: 0,
};

export const PUZZLES: Section<PuzzleProgress> = {
  name: "puzzles",
  parse(stored = {}) {
    if (typeof stored !== "object" || stored === null || Array.isArray(stored))
      throw new Error("puzzles must be an object");
    // Fields of a later version are kept.
    const progress = { ...FRESH, ...stored };
    for (const name of ["solved", "missed", "mended"] as const) {
      const ids: unknown = progress[name];
      if (!Array.isArray(ids) || ids.some((id) => typeof id !== "string"))
        throw new Error(`puzzles.${name} must be a list of ids`);
    }
    for (const name of ["streak", "bestStreak", "lastDay", "days"] as const) {
      if (!Number.isSafeInteger(progress[name]) || progress[name] < 0)
        throw new Error(`puzzles.${name} must be a whole number`);
    }
    return progress;
  },
};

export interface PuzzleSummary {
  readonly solved: number;
  readonly total: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export function puzzleSummary({ progress }: Pick<Context, "progress">): PuzzleSummary {
  const { solved, streak, bestStreak } = progress.read(PUZZLES);
  return { solved: new Set(solved).size, total: PUZZLE_COUNT, streak, bestStreak };
}
