import {
  type Action,
  carrier,
  legalActions,
  type Position,
  ZONES,
  zoneName,
  zoneOf,
} from "@ballpark/golden-goal";
import { type Heading, rankName } from "./directions.ts";

/** Why the side to act may not take an action, or `undefined` if it may. */
export function whyNot(
  position: Position,
  action: Action,
  heading: Heading = "right",
): string | undefined {
  if (legalActions(position).includes(action)) return undefined;
  if (action === "kick") {
    const hasBall = carrier(position) === position.turn;
    return hasBall
      ? `There is no kick from the last ${rankName(heading)}.`
      : "You need the ball to kick.";
  }
  if (!ZONES.some((zone) => zoneName(zone) === action)) return "That is off the field.";
  const here = zoneName(zoneOf(position, position.turn));
  return action === here ? "You cannot stand still." : "That is too far: a move is one zone.";
}
