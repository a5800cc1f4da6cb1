import type { Size } from "@ballpark/plugin";
import type { arcade, pong } from "@ballpark/pong";

export type Pong = typeof pong;
export type Arcade = typeof arcade;

/** The court for a window: all of it, within what the rules allow (P1 in docs/pong.md). */
export function courtSize({ width, height }: Size): Size {
  return {
    width: Math.max(60, Math.min(1000, width)),
    height: Math.max(10, Math.min(500, height)),
  };
}
