// What an answer does to the player's progress.
import { mistakeKey } from "./own-mistakes.ts";
import type { Puzzle } from "./puzzle.ts";
import { OTHER_RUNS, type PuzzleProgress, runsOf } from "./puzzle-progress.ts";

/** How the first try of a visit went. Asking for the answer is a miss. */
export type FirstTry = "right" | "hinted" | "missed";

/** How a player who missed a puzzle came to know its answer. */
export type Seen = "found" | "shown";

export function afterFirstTry(
  progress: PuzzleProgress,
  puzzle: Puzzle,
  result: FirstTry,
): PuzzleProgress {
  const { id, origin } = puzzle;
  if (origin) {
    if (result === "missed") return progress;
    return { ...progress, mended: [...new Set([...progress.mended, mistakeKey(puzzle)])] };
  }
  // A solved puzzle is practice: it can neither lengthen a streak nor end it.
  if (progress.solved.includes(id)) return progress;
  const missed = progress.missed.filter((each) => each !== id);
  if (result === "missed") return { ...progress, missed: [...missed, id], streak: 0 };
  const isNew = !progress.missed.includes(id) && !progress.hinted?.includes(id);
  const streak = progress.streak + (result === "right" && isNew ? 1 : 0);
  const bestStreak = Math.max(progress.bestStreak, streak);
  const after = { ...progress, solved: [...progress.solved, id], missed, streak, bestStreak };
  return after.hinted ? { ...after, hinted: after.hinted.filter((each) => each !== id) } : after;
}

export function afterHint(progress: PuzzleProgress, { id, origin }: Puzzle): PuzzleProgress {
  if (origin || progress.solved.includes(id)) return progress;
  return { ...progress, hinted: [...new Set([...(progress.hinted ?? []), id])] };
}

export function afterSeeing(
  progress: PuzzleProgress,
  { id }: Puzzle,
  how: Seen,
  day: number,
): PuzzleProgress {
  const now = progress.seenDay === day ? progress : { ...progress, found: [], shown: [] };
  return { ...now, seenDay: day, [how]: [...new Set([...(now[how] ?? []), id])] };
}

/** How the answer was seen on this day, if it was. */
export function seenOn(progress: PuzzleProgress, { id }: Puzzle, day: number): Seen | undefined {
  if (progress.seenDay !== day) return undefined;
  return (["shown", "found"] as const).find((how) => progress[how]?.includes(id));
}

/** The day lengthens the run that it follows, and joins it to any that a wrong clock began too early. */
export function afterDaily(progress: PuzzleProgress, day: number): PuzzleProgress {
  if (hasSolvedDay(progress, day)) return progress;
  const runs = runsOf(progress);
  const before = runs.find(([last]) => last === day - 1);
  const ahead = before && runs.find(([last, days]) => last - days === day);
  const others = runs.filter((run) => run !== before && run !== ahead);
  return {
    ...progress,
    lastDay: ahead?.[0] ?? day,
    days: (before?.[1] ?? 0) + 1 + (ahead?.[1] ?? 0),
    otherRuns: others.slice(0, OTHER_RUNS),
  };
}

export function hasSolvedDay(progress: PuzzleProgress, day: number): boolean {
  return runsOf(progress).some(([last, days]) => last - days < day && day <= last);
}

/** How many days in a row the daily puzzle has been solved. Today's may still be open. */
export function daysInARow(progress: PuzzleProgress, today: number): number {
  const upToToday = runsOf(progress)
    .filter(([last]) => last >= today - 1)
    .map(([last, days]) => days - Math.max(0, last - today));
  return Math.max(0, ...upToToday);
}
