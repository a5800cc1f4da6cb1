import type { PlayTime, Seat } from "@ballpark/core";
import type { GoldenGoalState } from "./state.ts";

/** The side with more goals, if there is one. */
export function leader({ score }: Pick<GoldenGoalState, "score">): Seat | null {
  if (score[0] === score[1]) return null;
  return score[0] > score[1] ? 1 : 2;
}

/** Whether the side to act is against the shot clock, as only a leader is (G10). */
export function isOnShotClock(state: GoldenGoalState): boolean {
  return !state.result && state.config.shotClock > 0 && leader(state) === state.turn;
}

export function calls(state: GoldenGoalState): readonly string[] {
  if (state.result) return [];
  const open = ["resign-1", "resign-2", "draw"];
  if (!state.suddenDeath) open.push("full-time");
  if (isOnShotClock(state)) open.push("shot-clock");
  return open;
}

export function dueCall(state: GoldenGoalState, time: PlayTime): string | undefined {
  if (state.result || state.suddenDeath) return undefined;
  const { seconds, shotClock } = state.config;
  if (time.playedMs >= seconds * 1000) return "full-time";
  return isOnShotClock(state) && time.waitedMs >= shotClock * 1000 ? "shot-clock" : undefined;
}
