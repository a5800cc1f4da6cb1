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
  parseResult,
  parseTerms,
  resultLine,
  type Terms,
  termsOf,
} from "./tournament-files.ts";
