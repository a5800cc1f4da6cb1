import { ofSeat, otherSeat, type Pair } from "@ballpark/core";
import type { Action, Position } from "@ballpark/golden-goal";
import { named } from "../reasons/people.ts";
import { reasonFor } from "../reasons/reason.ts";
import { actionInWords } from "../words/coach.ts";

/** Only play with no mistake is shown as 100%. */
export function accuracyInWords(accuracy: number | null): string {
  if (accuracy === null) return "none";
  return `${accuracyPoints(accuracy)}%`;
}

export function accuracyPoints(accuracy: number): number {
  return accuracy < 1 ? Math.min(99, Math.round(100 * accuracy)) : 100;
}

/** "kick", or "up-left". */
export function briefly(position: Position, action: Action): string {
  return actionInWords(position, action).replace("move ", "");
}

export function costInWords(loss: number): string {
  return loss < 0.005 ? "under 0.01" : loss.toFixed(2);
}

/** "Bob goes up", or "Bob kicks". */
export function deedInWords(position: Position, action: Action, names: Pair<string>): string {
  const deed = action === "kick" ? "kicks" : `goes ${briefly(position, action)}`;
  return `${ofSeat(names, position.turn)} ${deed}`;
}

export function reasonInWords(position: Position, action: Action, names: Pair<string>): string {
  const people = named(ofSeat(names, position.turn), ofSeat(names, otherSeat(position.turn)));
  return reasonFor(position, action, people).text;
}
