export { findPuzzles } from "./catalogue.ts";
export { type Course, missedOnes, openOnes, ownMistakes, todays } from "./courses.ts";
export { dayOf } from "./daily.ts";
export { playPlainPuzzles } from "./plain-puzzles.ts";
export type { Puzzle } from "./puzzle.ts";
export {
  PUZZLES,
  type PuzzleProgress,
  type PuzzleSummary,
  puzzleSummary,
} from "./puzzle-progress.ts";
export { listInJson, listInWords } from "./puzzle-reports.ts";
export {
  answerInWords,
  clueOf,
  lineToShare,
  questionOf,
  standingOf,
  titleOf,
  verdictInWords,
} from "./puzzle-words.ts";
export { daysInARow, hasSolvedDay } from "./scoring.ts";
export { Sitting } from "./sitting.ts";
export { LEVELS, THEME_IDS, THEMES } from "./themes.ts";
export { verdictOn } from "./verdict.ts";
