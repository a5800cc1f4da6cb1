import type { CellBuffer, Color, Point, Style } from "@ballpark/ascii-renderer";
import { blend } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";
import type { ArcadeState } from "@ballpark/pong";
import type { CourtPen } from "./court-pen.ts";
import type { ArcadeEffects } from "./effects.ts";
import type { Layout } from "./layout.ts";

/** One moment of a run, ready to be drawn. */
export interface Scene {
  readonly state: ArcadeState;
  readonly effects: ArcadeEffects;
  /** The score to beat, or 0 if there is none. A replay has no such thing. */
  readonly best?: number | undefined;
  /** Whether this run is the best now. */
  readonly isBest?: boolean | undefined;
  /** Whether it is the daily run of the day that it is now. */
  readonly isTodays?: boolean | undefined;
  /** A digit to count back in with, after a pause. */
  readonly countIn?: number | undefined;
  /** Whether a dialogue is in front, which the court's own words give way to. */
  readonly isCovered?: boolean | undefined;
  /** Rows to leave free at the bottom of the window. */
  readonly spareRows?: number | undefined;
  /** How far (0 to 1) the fireworks for a new best have got, after the run. */
  readonly fireworks?: number | undefined;
}

/** A scene, and where and how to draw it. */
export interface Drawing extends Scene {
  readonly cells: CellBuffer;
  readonly look: Look;
  readonly layout: Layout;
  readonly pen: CourtPen;
}

/** A colour on its way to the background. Sixteen colours have no shades. */
export function faded({ colorDepth, palette }: Look, color: Color, amount: number): Color {
  return colorDepth >= 8 ? blend(color, palette.background, amount) : color;
}

/** Whether something that blinks is lit: twice a second, or always if motion is reduced. */
export function isLit({ look, state }: Drawing): boolean {
  return look.reducedMotion || state.ticks % 30 < 18;
}

export function around({ x, y }: Point, radius: number, turns: number): Point {
  const angle = 2 * Math.PI * turns;
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

/** Writes lines centred on a cell, and moved aside as far as it takes to keep off the paddles, or upright, in the window. */
export function label(
  { cells, look, layout: { court, zoom, isUpright } }: Drawing,
  at: Point,
  lines: readonly string[],
  style: Style,
): void {
  const width = lines[0]?.length ?? 0;
  const margin = isUpright ? -court.x : Math.ceil(4 * zoom);
  const x = Math.min(at.x - Math.floor(width / 2), court.x + court.width - margin - width);
  for (const [row, line] of lines.entries())
    cells.text(Math.max(court.x + margin, x), at.y + row, line, {
      ...style,
      bg: look.palette.background,
    });
}
