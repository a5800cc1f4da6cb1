import type { Ball, Draft } from "./state.ts";

export function speedOf({ vx, vy }: Ball): number {
  return Math.sqrt(vx * vx + vy * vy);
}

/** Sends the ball left (−1) or right (1), dropping `slope` rows for each column. */
export function aim(ball: Draft["ball"], direction: number, slope: number, speed: number): void {
  const across = speed / Math.sqrt(1 + slope * slope);
  ball.vx = direction * across;
  // Adding 0 turns −0 into 0, so that the state survives JSON.
  ball.vy = slope * across + 0;
}

/** The nearest place just before (−1) or just after (1) a cell, at most one cell from `from` (P11). */
export function justClearOf(cell: number, side: number, from: number): number {
  if (side < 0) return from < cell ? from : Math.max(cell - 0.25, from - 1);
  return from >= cell + 1 ? from : Math.min(cell + 1.25, from + 1);
}
