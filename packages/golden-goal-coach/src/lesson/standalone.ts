import type { ActionEvent, GoldenGoalState, Position } from "@ballpark/golden-goal";
import { goldenGoal, zoneOf } from "@ballpark/golden-goal";
import type { Play } from "../reasons/line.ts";

/** A position as the state of a match that the first goal wins, for the pitch to draw. */
export function stateOf({ p1, p2, ball, turn, skill }: Position): GoldenGoalState {
  const start = goldenGoal.start(goldenGoal.parseConfig({ skill: skill !== null }));
  return { ...start, p1, p2, ball, turn, skill };
}

export function eventOf({ before, action, outcome: { kind, to } }: Play): ActionEvent {
  return { type: kind, seat: before.turn, action, from: zoneOf(before, before.turn), to };
}

/** Where a play leaves things. A goal ends the match. */
export function stateAfter({ before: { turn }, outcome }: Play): GoldenGoalState {
  const state = stateOf(outcome.position);
  if (outcome.kind !== "goal") return state;
  return {
    ...state,
    score: turn === 1 ? [1, 0] : [0, 1],
    result: { winner: turn, ending: "goal" },
  };
}
