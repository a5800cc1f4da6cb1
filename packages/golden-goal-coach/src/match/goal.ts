import type { Seat } from "@ballpark/core";
import type { GoldenGoalTurn } from "../rules.ts";

export function scorerOf({ before, events }: GoldenGoalTurn): Seat | undefined {
  return events.some(({ type }) => type === "goal") ? before.turn : undefined;
}

/** A turn as far as its goal: it is counted, but nobody has gone back for the kick-off. */
export function beforeRestart(turn: GoldenGoalTurn): GoldenGoalTurn {
  const { p1, p2, ball } = turn.before;
  return {
    ...turn,
    state: { ...turn.state, p1, p2, ball },
    events: turn.events.filter(({ type }) => type !== "kick-off"),
  };
}
