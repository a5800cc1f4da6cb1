export type { Submission } from "./entries.ts";
export { type Graded, gradeAll, gradingOf } from "./grades.ts";
export {
  type Fault,
  type Handout,
  handoutOf,
  type Outcome,
  type PlayedGame,
  type Row,
} from "./handout.ts";
export { CSV_START, handoutCsv } from "./handout-csv.ts";
export {
  fixturesOf,
  type GameResult,
  pairingsIn,
  type Recording,
  repeatAdvice,
  type Series,
} from "./series.ts";
export { type HangWatch, SeriesService } from "./serve.ts";
export { type SimulateFlags, simulate } from "./simulate.ts";
export { type TournamentFlags, tournament } from "./tournament.ts";
export {
  type Code,
  differenceOf,
  type Kept,
  keptOf,
  keysOf,
  numbering,
  parseTerms,
  placesOf,
  resultLine,
  resultParser,
  type Terms,
  termsOf,
} from "./tournament-files.ts";
export { percentOf, pointsShare, recordInWords } from "./tournament-report.ts";
export type { Verdict } from "./trial.ts";
