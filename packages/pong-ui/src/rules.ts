import { isNarrow } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import type { arcade, pong } from "@ballpark/pong";

export type Pong = typeof pong;
export type Arcade = typeof arcade;

/** The court for a window: all of it, within what the rules allow (P1 in docs/pong.md), or else the usual one. */
export function courtSize(window: Size): Size {
  if (isNarrow(window)) return { width: 80, height: 24 };
  const { width, height } = window;
  return { width: Math.min(1000, width), height: Math.max(10, Math.min(500, height)) };
}
