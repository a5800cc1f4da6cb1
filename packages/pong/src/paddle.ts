import { ofSeat, type Seat, withSeat } from "@ballpark/core";
import { aim, justClearOf, speedOf } from "./ball.ts";
import { type Court, clamp, TOP_SPEED } from "./court.ts";
import type { Draft, Paddle, PaddleInput, PongEvent, PongState } from "./state.ts";

/** In versus, each return is this much faster than the last. */
const RALLY_SPEED_UP = 1.05;

/** A resting paddle with its centre on a row, or as near as the court allows (P12, P15). */
export function paddleAt(court: Court, row: number): Paddle {
  const top = keepInside(court, Math.floor(row) - Math.floor(court.paddleHeight / 2));
  return { top, heading: 0, rest: 0 };
}

function keepInside(court: Court, top: number): number {
  return clamp(top, court.top, court.bottom + 1 - court.paddleHeight);
}

/** The paddle after one tick. The first row of a move, and of a turn, comes at once. */
export function movePaddle(court: Court, paddle: Paddle, input: PaddleInput = "stay"): Paddle {
  const { top, heading, rest } = paddle;
  const direction = input === "up" ? -1 : 1;
  const owed = direction === heading ? rest : 0;
  if (input === "stay" || owed >= 1) {
    return rest === 0 ? paddle : { top, heading, rest: Math.max(0, rest - 1) };
  }
  const next = keepInside(court, top + direction);
  return { top: next, heading: direction, rest: owed + court.ticksPerRow - 1 };
}

/** The seat whose paddle covers a cell, if any does. */
export function paddleIn({ court, left, right }: PongState, x: number, y: number): Seat | null {
  if (x !== court.rightPaddleX && x !== court.leftPaddleX) return null;
  const paddle = x === court.rightPaddleX ? right : left;
  if (!paddle || y < paddle.top || y >= paddle.top + court.paddleHeight) return null;
  return x === court.rightPaddleX ? 1 : 2;
}

/** The ball meets a paddle at a row, whichever ran into which. It always ends up outside it. */
export function meetPaddle(draft: Draft, seat: Seat, row: number, events: PongEvent[]): void {
  const { court, ball } = draft;
  const { top } = (seat === 2 && draft.left) || draft.right;
  const column = seat === 1 ? court.rightPaddleX : court.leftPaddleX;
  const intoCourt = seat === 1 ? -1 : 1;
  const isApproaching = ball.vx * intoCourt < 0;

  if (isApproaching && !draft.touched) {
    draft.rally++;
    const scores = seat === 1 && !draft.config.versus;
    if (scores) draft.score = withSeat(draft.score, 1, ofSeat(draft.score, 1) + 1);
    events.push({ type: "hit", seat, x: column, y: row });
  }

  const tip = draft.config.versus ? 0 : tipSide(court, top, row, ball.vy);
  if (tip !== 0) {
    ball.vy = -ball.vy;
    ball.y = justClearOf(row, tip, ball.y);
    draft.touched = true;
    return;
  }
  if (isApproaching && draft.config.versus) {
    const reach = court.paddleHeight / 2;
    const slope = clamp((ball.y - top - reach) / reach, -1, 1);
    aim(ball, intoCourt, slope, Math.min(TOP_SPEED, speedOf(ball) * RALLY_SPEED_UP));
  }
  // Not a plain reversal: a ball that is already leaving must not be turned back into the paddle.
  ball.vx = intoCourt * Math.abs(ball.vx);
  ball.x = justClearOf(column, intoCourt, ball.x);
  draft.touched = false;
}

/** The side that the ball glances off to by P13: −1 above, 1 below, or 0 for a return. */
function tipSide(court: Court, top: number, row: number, vy: number): number {
  const bottom = top + court.paddleHeight - 1;
  if (row === top && vy > 0 && top - court.top > 1) return -1;
  if (row === bottom && vy < 0 && court.bottom - bottom > 1) return 1;
  return 0;
}
