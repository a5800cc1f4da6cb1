import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Pair, Seat } from "@ballpark/core";
import type { Look } from "@ballpark/play";
import type { PongState } from "@ballpark/pong";
import type { Effects } from "./effects.ts";
import type { Viewport } from "./viewport.ts";

/** One moment of Pong, ready to be drawn. */
export interface Scene {
  readonly state: PongState;
  readonly effects: Effects;
  readonly names: Pair<string>;
  /** Whose paddle is at the bottom of an upright court; seat 1's by default. */
  readonly seat?: Seat | undefined;
  /** A digit to count back in with, after a pause. */
  readonly countIn?: number | undefined;
  /** A few words for the right of the header, in place of the level's name. */
  readonly note?: string | undefined;
}

/** A scene, and where and how to draw it. */
export interface Stage extends Scene {
  readonly cells: CellBuffer;
  readonly look: Look;
  readonly view: Viewport;
}
