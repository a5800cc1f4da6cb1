// Which puzzles a sitting goes through.
import type { Context } from "@ballpark/play";
import { isInstructive } from "./catalogue.ts";
import { dailyPuzzle, dayName, dayOf } from "./daily.ts";
import { findMistakes } from "./own-mistakes.ts";
import type { Puzzle } from "./puzzle.ts";
import { PUZZLES, type PuzzleProgress } from "./puzzle-progress.ts";

export interface Course {
  readonly puzzles: readonly Puzzle[];
  /** Set for the daily puzzle. */
  readonly day?: number;
  /** What is said when it has no puzzle left, as things stand by then. */
  ending(): string;
}

/** New puzzles, and then those that were missed. Once all are solved, they come again for practice. */
export function openOnes(puzzles: readonly Puzzle[], progress: PuzzleProgress): Course {
  const met = new Set([...progress.solved, ...progress.missed]);
  const open = [
    ...varied(puzzles).filter(({ id }) => !met.has(id)),
    ...missedAmong(puzzles, progress),
  ];
  return {
    puzzles: open.length > 0 ? open : puzzles,
    ending: () => "That was the last of these puzzles.",
  };
}

/** Every third is a routine one. Otherwise "never do the obvious" would solve the first hundred. */
function varied(puzzles: readonly Puzzle[]): Puzzle[] {
  const instructive = puzzles.filter(isInstructive);
  const routine = puzzles.filter((puzzle) => !instructive.includes(puzzle));
  const order: Puzzle[] = [];
  while (order.length < puzzles.length)
    order.push(...instructive.splice(0, 2), ...routine.splice(0, 1));
  return order;
}

export function missedOnes(puzzles: readonly Puzzle[], { progress }: Context): Course {
  const ending = (): string => {
    const now = progress.read(PUZZLES);
    const left = missedAmong(puzzles, now).length;
    if (left > 0) return `That was the last. ${left} ${left === 1 ? "is" : "are"} still missed.`;
    return `No more missed puzzles ${now.missed.length > 0 ? "of this kind" : "for now"}.`;
  };
  return { puzzles: missedAmong(puzzles, progress.read(PUZZLES)), ending };
}

function missedAmong(puzzles: readonly Puzzle[], { missed }: PuzzleProgress): Puzzle[] {
  return [...new Set(missed)].flatMap((id) => puzzles.filter((puzzle) => puzzle.id === id));
}

export function todays(puzzles: readonly Puzzle[], { platform }: Context): Course {
  const day = dayOf(platform.date());
  const ending = (): string => {
    const today = dayOf(platform.date());
    return today === day
      ? `The puzzle of ${dayName(day + 1)} comes at midnight UTC.`
      : `The puzzle of ${dayName(today)} is ready.`;
  };
  return { puzzles: [dailyPuzzle(puzzles, day)], day, ending };
}

export async function ownMistakes(context: Context): Promise<Course> {
  const puzzles = await findMistakes(context);
  const ending = (): string =>
    puzzles.length > 0
      ? "That was the last of these mistakes."
      : "Your latest games of Golden Goal have no mistake left to retry.";
  return { puzzles, ending };
}
