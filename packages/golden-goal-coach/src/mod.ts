export { analyzeCommand } from "./analyze-command.ts";
export { gradeCommand, grading } from "./grade-command.ts";
export { eventOf, stateAfter, stateOf } from "./lesson/standalone.ts";
export { drawStance } from "./match/draw-stance.ts";
export { clocksOf, isForRecords } from "./match/standing.ts";
export { Career, type KnownGames, type Rung } from "./progress/career.ts";
export { lineAfter, type Play } from "./reasons/line.ts";
export { reasonFor } from "./reasons/reason.ts";
export {
  BOT_ACTION_LIMIT,
  beforeRestart,
  type GoldenGoal,
  type GoldenGoalDriver,
  type GoldenGoalTurn,
  scorerOf,
} from "./rules.ts";
export { LESSONS, type Lesson, type Response, worded } from "./tutorial/lessons.ts";
export { TUTORIAL } from "./tutorial/tutorial-progress.ts";
export {
  actionInWords,
  bestAction,
  nextGoalOutlook,
  outlook,
  type Rating,
  ratingOf,
  ratingsFor,
} from "./words/coach.ts";
export { commentOn, verdict } from "./words/commentary.ts";
export {
  attackOf,
  DIRECTIONS,
  directionName,
  directionOf,
  endAttackedBy,
  type Heading,
  placeOf,
  stepFrom,
} from "./words/directions.ts";
export { chanceToScore, landings } from "./words/odds.ts";
export { landingsInWords, promptFor } from "./words/prompt.ts";
export { type Clocks, commentaryFor, scoreInWords, standing } from "./words/standing.ts";
export { positionFlags } from "./words/typed-action.ts";
export { whyNot } from "./words/why-not.ts";
export { zoneInWords } from "./words/zones.ts";
