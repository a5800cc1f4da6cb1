// What the coach says under the pitch: a rating, and the reason for it.
import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import { type Action, type Position, zoneNamed, zoneOf } from "@ballpark/golden-goal";
import type { GoldenGoalTurn } from "@ballpark/golden-goal-coach";
import {
  directionName,
  type Heading,
  type Rating,
  ratingsFor,
  reasonFor,
  scorerOf,
} from "@ballpark/golden-goal-coach";

export interface CoachNote {
  /** The same note, from its fullest wording to its shortest. */
  readonly wordings: readonly string[];
  readonly rating: Rating;
  /** A note that was asked for may cover the prompt and a notice; a warning only the prompt. */
  readonly weight: "asked" | "warning" | "aside";
}

/** On an action that is picked, or on the kick that the ball's carrier could take. */
export function noteOnChoice(
  position: Position,
  action: Action,
  pickedBy: "player" | "hint" | undefined,
  heading?: Heading,
): CoachNote | undefined {
  const rating = ratingsFor(position).get(action);
  if (!rating) return undefined;
  const deed = action === "kick" ? "A kick" : `Going ${wayOf(position, action, heading)}`;
  // A hint has named its action on the prompt's row, so the reason may stand alone.
  const leads = [`${deed} is ${rating}.`, pickedBy === "hint" ? "" : `It is ${rating}.`];
  return {
    wordings: worded(leads, position, action, heading),
    rating,
    weight: pickedBy ? "asked" : "aside",
  };
}

/** On the latest action of a person, if it was their own choice, a poor one, and did not score. */
export function noteOnMistake(
  turns: readonly GoldenGoalTurn[],
  people: readonly Seat[],
  names: Pair<string>,
  heading?: Heading,
): CoachNote | undefined {
  const turn = turns.findLast(
    ({ before, events }) => people.includes(before.turn) && events.some((each) => "action" in each),
  );
  const action = turn?.events.find((each) => "action" in each)?.action;
  if (!turn || !action || turn.move.call !== undefined || scorerOf(turn)) return undefined;
  const { before } = turn;
  const rating = ratingsFor(before).get(action);
  if (rating !== "weak" && rating !== "bad") return undefined;
  const deed = action === "kick" ? action : `move ${wayOf(before, action, heading)}`;
  const name = ofSeat(names, before.turn);
  // The reason says "you", so with two people it must be plain who that is.
  const leads =
    people.length > 1
      ? [`${name}, your ${deed} was ${rating}.`, `Player ${before.turn}, ${rating}:`]
      : [`Your ${deed} was ${rating}.`, `That was ${rating}.`];
  return { wordings: worded(leads, before, action, heading), rating, weight: "warning" };
}

function wayOf(position: Position, action: Action, heading?: Heading): string {
  if (action === "kick") return action;
  return directionName(zoneOf(position, position.turn), zoneNamed(action), heading);
}

function worded(
  leads: readonly string[],
  position: Position,
  action: Action,
  heading?: Heading,
): string[] {
  const { text } = reasonFor(position, action, undefined, heading);
  return leads.map((lead) => `${lead} ${text}`.trimStart());
}
