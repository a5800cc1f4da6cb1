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
import { directionName } from "./directions.ts";

export type Rating = "best" | "good" | "weak" | "bad";

export function ratingOf({ loss }: RatedAction): Rating {
  if (loss === 0) return "best";
  if (loss < 0.05) return "good";
  return loss < 0.15 ? "weak" : "bad";
}

export function ratingsFor(position: Position): Map<Action, Rating> {
  return new Map(rateActions(position).map((rated) => [rated.action, ratingOf(rated)]));
}

export function outlook(edge: number, names: Pair<string>): string {
  const size = Math.abs(edge);
  if (size < 0.05) return "level";
  const margin = size < 0.2 ? "a little ahead" : size < 0.5 ? "ahead" : "far ahead";
  return `${ofSeat(names, edge > 0 ? 1 : 2)} is ${margin}`;
}

/** "kick", or "move up-left". */
export function actionInWords(position: Position, action: Action): string {
  if (action === "kick") return action;
  return `move ${directionName(zoneOf(position, position.turn), zoneNamed(action))}`;
}

export function bestAction(position: Position): Action {
  return (rateActions(position)[0] as RatedAction).action;
}
