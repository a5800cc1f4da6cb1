import type { Seat } from "@ballpark/core";
import { meetPaddle, paddleAt, paddleIn } from "./paddle.ts";
import { hitRail, isRail } from "./rails.ts";
import { pull, singularityAge } from "./singularity.ts";
import type { Draft, PongEvent } from "./state.ts";

/**
 * Moves the ball for one tick, and returns the seat that missed it, if one did.
 *
 * Down or up comes first, then across, each by less than a cell. So the ball only ever enters
 * a cell that shares a side with its own, and cannot slip through a corner (P11).
 */
export function fly(draft: Draft, events: PongEvent[]): Seat | null {
  const { ball } = draft;
  const pusher = paddleIn(draft, Math.floor(ball.x), Math.floor(ball.y));
  if (pusher) {
    meetPaddle(draft, pusher, Math.floor(ball.y), events);
    return null;
  }
  if (singularityAge(draft) !== null) pull(draft);
  if (!flyVertically(draft, events)) return null;
  followBall(draft);
  return flyAcross(draft, events);
}

/** Puts the robot's centre on the ball's row (P15). */
export function followBall(draft: Draft): void {
  if (!draft.left || draft.config.versus) return;
  const robot = paddleAt(draft.court, draft.ball.y);
  if (robot.top !== draft.left.top) draft.left = robot;
}

/** Returns false if a paddle was met, which uses up the tick's move. */
function flyVertically(draft: Draft, events: PongEvent[]): boolean {
  const { ball, court } = draft;
  const x = Math.floor(ball.x);
  const y = Math.floor(ball.y + ball.vy);
  const seat = paddleIn(draft, x, y);
  if (seat) {
    meetPaddle(draft, seat, y, events);
  } else if (y < court.top || y > court.bottom) {
    ball.vy = -ball.vy;
    events.push({ type: "wall", x, y });
  } else if (isRail(draft, x, y)) {
    hitRail(draft, x, y, events);
  } else {
    ball.y += ball.vy;
  }
  return !seat;
}

function flyAcross(draft: Draft, events: PongEvent[]): Seat | null {
  const { ball, court } = draft;
  const x = Math.floor(ball.x + ball.vx);
  const y = Math.floor(ball.y);
  const seat = paddleIn(draft, x, y);
  if (seat) {
    meetPaddle(draft, seat, y, events);
  } else if (x > court.right) {
    return 1;
  } else if (x < court.left) {
    if (draft.config.versus) return 2;
    ball.vx = -ball.vx;
    events.push({ type: "wall", x, y });
  } else {
    // A rail's end deflects the ball but does not hold it up, or a row of them would (P17).
    if (isRail(draft, x, y)) hitRail(draft, x, y, events);
    ball.x += ball.vx;
  }
  return null;
}
