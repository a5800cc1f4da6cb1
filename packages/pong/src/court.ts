import type { Pair } from "@ballpark/core";
import { type PongConfig, TICKS_PER_SECOND } from "./config.ts";

/** The measures of a court, in screen cells. All follow from the config. */
export interface Court {
  /** The first and last row and column that the ball can be in. */
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** The middle, where serves start and the singularity sits. */
  readonly centreX: number;
  readonly centreY: number;
  /** The paddles' columns. */
  readonly leftPaddleX: number;
  readonly rightPaddleX: number;
  readonly paddleHeight: number;
  /** Ticks that a paddle needs for one row. */
  readonly ticksPerRow: number;
  /** Cells a tick. */
  readonly serveSpeed: number;
  readonly railRows: Pair<number>;
  readonly railStart: number;
  readonly railLength: number;
}

const HEADER_ROWS = 3;
const TALLEST_PADDLE = 7;
/** P5's half a second, and a little more so that the hardest serve is not a photo finish. */
const REACTION_TICKS = 0.65 * TICKS_PER_SECOND;
/** Just under one cell a tick (P11), so that rounding can never make it two. */
export const TOP_SPEED = 0.99;

export function courtFor({ width, height, versus }: PongConfig): Court {
  const rows = height - HEADER_ROWS - 1;
  const paddleHeight = Math.min(TALLEST_PADDLE, Math.floor(rows / 2));
  // 30 rows a second at 80 × 24. Much faster than that, and a person cannot stop it in time.
  const rowsPerSecond = clamp(rows * 1.5, 12, 36);
  const ticksPerRow = TICKS_PER_SECOND / rowsPerSecond;
  // Aiming takes longer with a short paddle, and on a tall court, of which a paddle covers little.
  const aimingTicks = 6 * (TALLEST_PADDLE - paddleHeight) + clamp((rows - 20) / 2, 0, 18);
  const serveTicks = REACTION_TICKS + aimingTicks + (rows - paddleHeight) * ticksPerRow;

  // The rows left over go to the middle strip, or one to each outer strip.
  const outerStrip = Math.floor((rows - 1) / 3);
  const half = Math.floor(width / 2);
  // A rail that cannot be centred exactly would favour one side in versus.
  const railLength = versus ? half + ((width - half) % 2) : half;
  return {
    top: HEADER_ROWS,
    bottom: height - 2,
    left: 1,
    right: width - 2,
    centreX: width / 2,
    centreY: HEADER_ROWS + rows / 2,
    leftPaddleX: 3,
    rightPaddleX: width - 4,
    paddleHeight,
    ticksPerRow,
    serveSpeed: Math.min(0.9, (width / 2 - 4) / serveTicks),
    railRows: [HEADER_ROWS + outerStrip, height - 2 - outerStrip],
    railStart: Math.floor((width - railLength) / 2),
    railLength,
  };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
