// The `puzzles` part of progress.json, as docs/formats.md describes it.
import type { Context, Section } from "@ballpark/play";

/** How many puzzles the solver finds. It stands here so that a summary needs no solving. */
export const PUZZLE_COUNT = 448;

export interface PuzzleProgress {
  /** Ids of the puzzles that were answered rightly at the first try of a visit, with the answer unseen. */
  readonly solved: readonly string[];
  /** Ids of the puzzles that were missed and not solved since, the latest last. */
  readonly missed: readonly string[];
  /** Ids of the positions from the player's own games that have been put right. */
  readonly mended: readonly string[];
  /** Puzzles solved in a row. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The end of the run of daily puzzles that was last added to, in days since 1970. */
  readonly lastDay: number;
  /** How many days in a row ended with that one. */
  readonly days: number;
  /** Other such runs. One of them is the true one after a day with a wrong clock. */
  readonly otherRuns?: readonly Run[];
  /** Ids of the puzzles whose clue has been given, and that are not yet solved. */
  readonly hinted?: readonly string[];
  /** The day that `found` and `shown` tell of. */
  readonly seenDay?: number;
  /** Ids of the positions whose answer was found after a wrong try, and of those where it was asked for. */
  readonly found?: readonly string[];
  readonly shown?: readonly string[];
}

/** Days in a row on which the daily puzzle was solved. */
export type Run = readonly [lastDay: number, days: number];

export const OTHER_RUNS = 10;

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
    const progress: PuzzleProgress = { ...FRESH, ...stored };
    for (const name of ["solved", "missed", "mended", "hinted", "found", "shown"] as const) {
      if (name in progress && !isListOf(progress[name], (id) => typeof id === "string"))
        throw new Error(`puzzles.${name} must be a list of ids`);
    }
    for (const name of ["streak", "bestStreak", "lastDay", "days", "seenDay"] as const) {
      if (name in progress && !isCount(progress[name]))
        throw new Error(`puzzles.${name} must be a whole number`);
    }
    const isRun = (run: unknown): boolean => isListOf(run, isCount) && run.length === 2;
    if ("otherRuns" in progress && !isListOf(progress.otherRuns, isRun))
      throw new Error("puzzles.otherRuns must be a list of pairs of whole numbers");
    return progress;
  },
  merge: mergeProgress,
};

/** What a player has done in two places. Merging the same again changes nothing. */
function mergeProgress(ours: PuzzleProgress, theirs: PuzzleProgress): PuzzleProgress {
  const solved = union(ours.solved, theirs.solved);
  const isOpen = (id: string): boolean => !solved.includes(id);
  // An earlier copy of this very progress must not bring back a streak that has ended.
  const hasNews = theirs.solved.some((id) => !ours.solved.includes(id));
  const [[lastDay, days] = [0, 0], ...others] = joined([...runsOf(ours), ...runsOf(theirs)]);
  const seenDay = Math.max(ours.seenDay ?? 0, theirs.seenDay ?? 0);
  const seen = [ours, theirs].filter((each) => each.seenDay === seenDay);
  return {
    ...theirs,
    ...ours,
    solved,
    missed: union(ours.missed, theirs.missed).filter(isOpen),
    hinted: union(ours.hinted, theirs.hinted).filter(isOpen),
    mended: union(ours.mended, theirs.mended),
    streak: Math.max(ours.streak, hasNews ? theirs.streak : 0),
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    lastDay,
    days,
    otherRuns: others.slice(0, OTHER_RUNS),
    seenDay,
    found: union(...seen.map(({ found }) => found)),
    shown: union(...seen.map(({ shown }) => shown)),
  };
}

function union(...lists: (readonly string[] | undefined)[]): string[] {
  return [...new Set(lists.flatMap((ids) => ids ?? []))];
}

export function runsOf({ lastDay, days, otherRuns = [] }: PuzzleProgress): Run[] {
  return [[lastDay, days] as const, ...otherRuns].filter(([, length]) => length > 0);
}

/** Runs that touch or overlap become one. The latest comes first. */
function joined(runs: Run[]): Run[] {
  const result: [lastDay: number, days: number][] = [];
  for (const [last, days] of runs.sort(([a], [b]) => b - a)) {
    const later = result.at(-1);
    if (later && last >= later[0] - later[1]) later[1] = Math.max(later[1], later[0] - last + days);
    else result.push([last, days]);
  }
  return result;
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isListOf(value: unknown, fits: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every(fits);
}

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
