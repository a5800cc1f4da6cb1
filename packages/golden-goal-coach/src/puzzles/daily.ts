import type { Puzzle } from "./puzzle.ts";

const DAY_MS = 86_400_000;
/** It shares no factor with the number of puzzles, so each has its day before any comes again. */
const STRIDE = 277;

/** Days since 1970 in UTC, so that it is the same day everywhere. */
export function dayOf(date: number): number {
  return Math.floor(date / DAY_MS);
}

/** Such as 2027-01-31. */
export function dayName(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** It goes by the ids alone, so no change to the order, the themes or the levels can move it. */
export function dailyPuzzle(puzzles: readonly Puzzle[], day: number): Puzzle {
  const byId = [...puzzles].sort((a, b) => Number(a.id) - Number(b.id));
  return byId.at((day * STRIDE) % byId.length) as Puzzle;
}
