// What a sitting says, on a screen and in plain play alike.
import { printable } from "@ballpark/ascii-renderer";
import { carrier } from "@ballpark/golden-goal";
import { actionInWords } from "../words/coach.ts";
import { attackOf, type Heading } from "../words/directions.ts";
import { dayName } from "./daily.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Sitting } from "./sitting.ts";
import { THEMES } from "./themes.ts";
import type { Verdict } from "./verdict.ts";

/** The theme would give the answer away, so it takes the level's place only afterwards. */
export function titleOf({ course, index, puzzle, isSettled }: Sitting): string {
  const kind = isSettled ? THEMES[puzzle.theme].name : `level ${puzzle.level}`;
  if (puzzle.origin) return `Your mistake ${index + 1} of ${course.puzzles.length}: ${kind}`;
  if (course.day !== undefined) return `Puzzle of ${dayName(course.day)}: ${kind}`;
  return `Puzzle ${puzzle.id}: ${kind}`;
}

export function standingOf({ course, puzzle, standing, isSeen }: Sitting): string {
  if (isSeen) return "Seen today: no credit";
  if (puzzle.origin) return `Against ${printable(puzzle.origin.opponent, 13, "...")}`;
  if (course.day !== undefined) return `Daily streak ${standing.days}`;
  return `Streak ${standing.streak}, ${standing.solved}/${standing.total} solved`;
}

const SOLVED = {
  right: "solved at once",
  hinted: "solved with a hint",
  missed: "solved on a retry",
};

/** For a friend, once the daily puzzle is over. It names neither an action nor the theme. */
export function lineToShare(sitting: Sitting): string | undefined {
  const { course, isSettled, isNew, firstTry, standing } = sitting;
  if (course.day === undefined || !isSettled) return undefined;
  const name = `Ballpark puzzle ${dayName(course.day)}`;
  if (!sitting.hasSolvedDay) return `${name}: it beat me`;
  return `${name}: ${isNew && firstTry ? SOLVED[firstTry] : "solved"}, streak ${standing.days}`;
}

export function questionOf({ position, origin }: Puzzle, heading: Heading = "right"): string {
  const { turn, skill } = position;
  const side = `You are Player ${turn}, attacking ${attackOf(turn, heading)}`;
  if (origin) {
    const skilled = skill ? `, with skill ${skill.join(" v ")}` : "";
    return `${side}${skilled}. You chose to ${actionInWords(position, origin.played, heading)}. Do better.`;
  }
  const holder = carrier(position);
  const ball = holder ? `${holder === turn ? "You" : "They"} have the ball` : "The ball is loose";
  return `${side}. ${ball}. Find the best action.`;
}

export function clueOf({ theme }: Puzzle): string {
  return `Hint: ${THEMES[theme].clue}`;
}

export function verdictInWords({ isRight, loss, reason }: Verdict): string {
  if (!isRight) return `Wrong. ${reason}`;
  return loss === 0 ? `Right! ${reason}` : "Right! It is not the very best, but it costs little.";
}

export function answerInWords(
  { position }: Puzzle,
  { action, reason }: Verdict,
  heading?: Heading,
): string {
  return `Best: ${actionInWords(position, action, heading)}. ${reason}`;
}
