import { ofSeat, type Pair, withSeat } from "@ballpark/core";
import { justClearOf } from "./ball.ts";
import type { Court } from "./court.ts";
import type { Draft, PongEvent, PongState } from "./state.ts";

export function wholeRails(court: Court): Pair<string> {
  const rail = "=".repeat(court.railLength);
  return [rail, rail];
}

/** Whether a cell holds a piece of rail. */
export function isRail({ court, rails }: PongState, x: number, y: number): boolean {
  if (!rails || (y !== court.railRows[0] && y !== court.railRows[1])) return false;
  return rails[y === court.railRows[0] ? 0 : 1].charAt(x - court.railStart) === "=";
}

/** The ball hits the rail in a cell, from any side, and knocks a hole in it (P18). */
export function hitRail(draft: Draft, x: number, y: number, events: PongEvent[]): void {
  const { court, ball, rails } = draft;
  if (!rails) return;
  const which = y === court.railRows[0] ? 1 : 2;
  const hit = x - court.railStart;
  const cells = [...ofSeat(rails, which)].map((cell, i) => (Math.abs(i - hit) <= 1 ? " " : cell));
  draft.rails = withSeat(rails, which, cells.join(""));
  ball.vy = 0 - ball.vy;
  // After a hit on an end the ball is still in the rail's row, and would plough on through it.
  leaveRow(draft, y);
  events.push({ type: "rail", x, y });
}

/** Puts the ball just clear of a row, on the side that it is heading for. */
export function leaveRow({ ball }: Draft, row: number): void {
  if (Math.floor(ball.y) !== row) return;
  const heading = ball.vy === 0 ? ball.y - row - 0.5 : ball.vy;
  ball.y = justClearOf(row, heading < 0 ? -1 : 1, ball.y);
}
