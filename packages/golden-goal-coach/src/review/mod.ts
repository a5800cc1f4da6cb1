export {
  type Analysis,
  analysing,
  type ListedMistake,
  nextMistake,
  playedOut,
  type Step,
  type Work,
} from "./analysis.ts";
export { type Decision, decisionAt } from "./decision.ts";
export {
  accuracyInWords,
  briefly,
  costInWords,
  deedInWords,
  reasonInWords,
  termsOf,
} from "./review-text.ts";
export { verdictOn } from "./verdict.ts";
