import type { Ball } from "../state.ts";
import { ARCADE_COURT as COURT } from "./court.ts";

/** Units down for each unit across, at the very end of a paddle. No flight is steeper. */
export const STEEPEST = 1.1;
const HIGHEST = COURT.ballRadius;
const LOWEST = COURT.height - COURT.ballRadius;

/** The ball where it is, going one way at a slope. Its speed is the same at every slope (A6). */
export function heading({ x, y }: Ball, way: number, slope: number, speed: number): Ball {
  const held = Math.max(-STEEPEST, Math.min(STEEPEST, slope));
  const across = speed / Math.sqrt(1 + held * held);
  // Adding 0 turns −0 into 0, so that the state survives JSON.
  return { x, y, vx: way * across, vy: held * across + 0 };
}

export function speedOfBall({ vx, vy }: Ball): number {
  return Math.sqrt(vx * vx + vy * vy);
}

/** Where a height lies on a paddle, from -1 at the top to 1 at the bottom. Beyond that it is a miss. */
export function placeOn(top: number, height: number, y: number): number {
  return (y - top - height / 2) / (height / 2 + COURT.ballRadius);
}

/** A height as floor and ceiling would reflect it into the court. */
export function folded(y: number): number {
  const span = LOWEST - HIGHEST;
  const along = Math.abs(y - HIGHEST) % (2 * span);
  return HIGHEST + Math.min(along, 2 * span - along);
}

/** The height at which the ball's middle is at `x` on its present course. */
export function heightAt({ x, y, vx, vy }: Ball, atX: number): number {
  return folded(y + (vy * (atX - x)) / vx);
}
