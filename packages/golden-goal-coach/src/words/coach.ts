// The solver's figures in a player's words.
import { ofSeat, type Pair } from "@ballpark/core";
import {
  type Action,
  type Position,
  type RatedAction,
  rateActions,
  zoneNamed,
  zoneOf,
} from "@ballpark/golden-goal";
import { directionName, type Heading } from "./directions.ts";

export type Rating = "best" | "good" | "weak" | "bad";

export function ratingOf({ loss }: RatedAction): Rating {
  if (loss === 0) return "best";
  if (loss < 0.05) return "good";
  return loss < 0.15 ? "weak" : "bad";
}

export function ratingsFor(position: Position): Map<Action, Rating> {
  return new Map(rateActions(position).map((rated) => [rated.action, ratingOf(rated)]));
}

/** How large an edge is: 0 for level, and up to 3. */
function gradeOf(edge: number): number {
  return [0.05, 0.2, 0.5].filter((least) => Math.abs(edge) >= least).length;
}

export function outlook(edge: number, names: Pair<string>): string {
  const margin = ["a little ahead", "ahead", "far ahead"][gradeOf(edge) - 1];
  return margin ? `${ofSeat(names, edge > 0 ? 1 : 2)} is ${margin}` : "level";
}

/** The same of the next goal alone, in words that cannot be taken for the score. */
export function nextGoalOutlook(edge: number, names: Pair<string>): string {
  const favours = ["slightly favours", "favours", "strongly favours"][gradeOf(edge) - 1];
  return favours ? `${favours} ${ofSeat(names, edge > 0 ? 1 : 2)}` : "could go either way";
}

/** "kick", or "move up-left". */
export function actionInWords(position: Position, action: Action, heading?: Heading): string {
  if (action === "kick") return action;
  return `move ${directionName(zoneOf(position, position.turn), zoneNamed(action), heading)}`;
}

export function bestAction(position: Position): Action {
  return (rateActions(position)[0] as RatedAction).action;
}
