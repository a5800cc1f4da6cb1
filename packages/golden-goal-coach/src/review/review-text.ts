import { ofSeat, otherSeat, type Pair } from "@ballpark/core";
import type { Action, Position, Review } from "@ballpark/golden-goal";
import { named } from "../reasons/people.ts";
import { reasonFor } from "../reasons/reason.ts";
import { actionInWords } from "../words/coach.ts";
import type { Heading } from "../words/directions.ts";

/** Only play with no mistake is shown as 100%. */
export function accuracyInWords(accuracy: number | null): string {
  if (accuracy === null) return "none";
  return `${accuracyPoints(accuracy)}%`;
}

export function accuracyPoints(accuracy: number): number {
  return accuracy < 1 ? Math.min(99, Math.round(100 * accuracy)) : 100;
}

/** "kick", or "up-left". */
export function briefly(position: Position, action: Action, heading?: Heading): string {
  return actionInWords(position, action, heading).replace("move ", "");
}

export function costInWords(loss: number): string {
  return loss < 0.005 ? "under 0.01" : loss.toFixed(2);
}

/** "Bob goes up", or "Bob kicks". */
export function deedInWords(
  position: Position,
  action: Action,
  names: Pair<string>,
  heading: Heading,
): string {
  const deed = action === "kick" ? "kicks" : `goes ${briefly(position, action, heading)}`;
  return `${ofSeat(names, position.turn)} ${deed}`;
}

export function reasonInWords(
  position: Position,
  action: Action,
  names: Pair<string>,
  heading?: Heading,
): string {
  const people = named(ofSeat(names, position.turn), ofSeat(names, otherSeat(position.turn)));
  return reasonFor(position, action, people, heading).text;
}

export type Term = readonly [value: number, meaning: string];

/** The terms that lead from the kick-off to the result, all from Player 1's side. The last is their total. */
export function termsOf(review: Review, names: Pair<string>): Term[] {
  const { kickOff, discount, choices, luck, goals, unplayed } = review;
  return [
    [kickOff, "the edge at kick-off"],
    [choices[0], `mistakes by ${names[0]}`],
    [choices[1], `mistakes by ${names[1]}`],
    [luck[0] + luck[1], "luck: how the kicks landed"],
    ...(Math.abs(discount) >= 0.005
      ? [[discount, "edges growing as a shot came nearer"] as const]
      : []),
    [goals + unplayed, unplayed ? "the goals, and the edge when play stopped" : "the result"],
  ];
}
