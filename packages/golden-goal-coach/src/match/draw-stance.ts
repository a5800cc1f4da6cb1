import type { Seat } from "@ballpark/core";
import { ofSeat, otherSeat } from "@ballpark/core";
import type { GoldenGoalEvent, GoldenGoalState } from "@ballpark/golden-goal";
import { edge } from "@ballpark/golden-goal";
import type { DrawStance } from "@ballpark/plugin";

/** Play has stalled after so many actions without a kick. An offer is made again after as many more. */
const STALLED_AFTER = 10;
/** The coach calls a smaller edge level. */
const LEVEL = 0.05;

/** A bot takes a draw when play has stalled and it is not ahead, and offers one when neither side is. */
export function drawStance(
  state: GoldenGoalState,
  seat: Seat,
  recent: readonly GoldenGoalEvent[],
): DrawStance {
  const actions = recent.filter((event) => "action" in event);
  const sinceKick = actions.length - 1 - actions.findLastIndex(({ action }) => action === "kick");
  const lead = ofSeat(state.score, seat) - ofSeat(state.score, otherSeat(seat));
  if (lead > 0) return { declines: "it is ahead" };
  if (sinceKick < STALLED_AFTER) return { declines: "the game has not stalled" };
  if (lead < 0) return "accepts";
  const ownEdge = seat === 1 ? edge(state) : -edge(state);
  if (ownEdge >= LEVEL) return { declines: "it is ahead" };
  // The person acts on every other action, so one of these two is theirs.
  const isDue = state.actions % STALLED_AFTER < 2 || sinceKick < STALLED_AFTER + 2;
  return ownEdge > -LEVEL && isDue ? "offers" : "accepts";
}
