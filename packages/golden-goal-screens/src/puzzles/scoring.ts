// What an answer does to the player's progress.
import { mistakeKey } from "./own-mistakes.ts";
import type { Puzzle } from "./puzzle.ts";
import type { PuzzleProgress } from "./puzzle-progress.ts";

/** How the first try at a puzzle went. Asking for the answer is a miss. */
export type FirstTry = "right" | "hinted" | "missed";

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
  const streak = progress.streak + (result === "right" ? 1 : 0);
  const bestStreak = Math.max(progress.bestStreak, streak);
  return { ...progress, solved: [...progress.solved, id], missed, streak, bestStreak };
}

export function afterDaily(progress: PuzzleProgress, day: number): PuzzleProgress {
  if (day <= progress.lastDay) return progress;
  return { ...progress, lastDay: day, days: day === progress.lastDay + 1 ? progress.days + 1 : 1 };
}
