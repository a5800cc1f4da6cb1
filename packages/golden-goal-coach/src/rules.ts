import type { Seat } from "@ballpark/core";
import type { goldenGoal } from "@ballpark/golden-goal";
import type { Turn, TurnDriver } from "@ballpark/play/match";

export type GoldenGoal = typeof goldenGoal;
export type GoldenGoalDriver = TurnDriver<GoldenGoal>;
export type GoldenGoalTurn = Turn<GoldenGoal>;

/** G12 in docs/golden-goal.md: two careful bots can tackle each other for ever. */
export const BOT_ACTION_LIMIT = 500;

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
