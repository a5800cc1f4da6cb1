export { BestReply, type Policy } from "./best-reply.ts";
export { type BotName, bots } from "./bots.ts";
export {
  goalAttackedBy,
  sameZone,
  ZONES,
  type Zone,
  type ZoneName,
  zoneName,
  zoneNamed,
} from "./field.ts";
export { goldenGoal } from "./game.ts";
export { type Outcome, type OutcomeKind, outcomes } from "./outcomes.ts";
export { type Action, carrier, kickOff, legalActions, type Position, zoneOf } from "./position.ts";
export { reachableStates } from "./reachable.ts";
export { isOnShotClock } from "./referee.ts";
export {
  type Mistake,
  type Review,
  type ReviewedStep,
  Reviewer,
  type ReviewOptions,
  review,
} from "./review.ts";
export { edge, type RatedAction, rateActions, solveSome } from "./solver.ts";
export type {
  ActionEvent,
  Ending,
  GoldenGoalConfig,
  GoldenGoalEvent,
  GoldenGoalState,
} from "./state.ts";
