// The game as numbers for a learner. Seat 2 sees the court mirrored, so its paddle is on the right too.
import type { Seat } from "@ballpark/core";
import { clamp } from "./court.ts";
import { singularityAge } from "./singularity.ts";
import type { Paddle, PongState } from "./state.ts";

const RAIL_PARTS = 8;

export function observe(state: PongState, seat: Seat): number[] {
  const { court, ball, config, rails } = state;
  const [own, other] = seat === 1 ? [state.right, state.left] : [state.left, state.right];
  const side = seat === 1 ? 1 : -1;
  const yOf = (row: number): number => (row - court.centreY) / (court.centreY - court.top);
  const middleOf = (paddle: Paddle | null): number =>
    paddle ? yOf(paddle.top + court.paddleHeight / 2) : 0;
  return bounded([
    side * (ball.x / court.centreX - 1),
    yOf(ball.y),
    side * ball.vx,
    ball.vy,
    middleOf(own),
    middleOf(other),
    own ? (own.heading * own.rest) / court.ticksPerRow : 0,
    state.countdown / (config.countdown || 1),
    other ? 1 : 0,
    singularityAge(state) === null ? 0 : 1,
    ...railParts(rails?.[0], seat),
    ...railParts(rails?.[1], seat),
  ]);
}

/** How whole each part of a rail is, from the far end to the seat's own. */
export function railParts(rail: string | undefined, seat: Seat): number[] {
  const parts = new Array<number>(RAIL_PARTS).fill(0);
  if (!rail) return parts;
  return parts.map((_, part) => {
    const from = Math.floor((part * rail.length) / RAIL_PARTS);
    const to = Math.floor(((part + 1) * rail.length) / RAIL_PARTS);
    let whole = 0;
    for (let at = from; at < to; at++)
      if (rail[seat === 1 ? at : rail.length - 1 - at] === "=") whole++;
    return whole / (to - from);
  });
}

/** Adding 0 turns −0 into 0, so that a mirror image is the same in every bit. */
export function bounded(numbers: readonly number[]): number[] {
  return numbers.map((number) => clamp(number, -1, 1) + 0);
}
