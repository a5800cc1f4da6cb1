import type { CellBuffer, Rect } from "./cell-buffer.ts";
import type { Style } from "./style.ts";

/** Characters for {@link drawBox}: the four corners in reading order, then across, then down. */
export const BORDERS = {
  ascii: "++++-|",
  single: "┌┐└┘─│",
  round: "╭╮╰╯─│",
  double: "╔╗╚╝═║",
  heavy: "┏┓┗┛━┃",
} as const;

/** Draws the edge of a rectangle, with one of {@link BORDERS} or any six narrow characters. */
export function drawBox(
  buffer: CellBuffer,
  { x, y, width, height }: Rect,
  border: string = BORDERS.single,
  style?: Style,
): void {
  if (border.length !== 6) throw new RangeError(`A border has six characters, not "${border}"`);
  if (width < 1 || height < 1) return;
  const right = x + width - 1;
  const bottom = y + height - 1;
  for (const row of [y, bottom]) buffer.fill({ x, y: row, width, height: 1 }, border[4], style);
  for (const side of [x, right]) buffer.fill({ x: side, y, width: 1, height }, border[5], style);
  buffer.text(x, y, border.charAt(0), style);
  buffer.text(right, y, border.charAt(1), style);
  buffer.text(x, bottom, border.charAt(2), style);
  buffer.text(right, bottom, border.charAt(3), style);
}

/** A place: a cell, or a pixel. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The points of a straight line, both ends included, each touching the one before. */
export function linePoints(from: Point, to: Point): Point[] {
  const [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  const [dx, dy] = [Math.floor(to.x) - x, Math.floor(to.y) - y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  if (!Number.isFinite(steps)) throw new RangeError("A line's ends must be finite");
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: x + Math.round((dx * i) / (steps || 1)),
    y: y + Math.round((dy * i) / (steps || 1)),
  }));
}

/** Draws a straight line of one character. */
export function drawLine(
  buffer: CellBuffer,
  from: Point,
  to: Point,
  char: string,
  style?: Style,
): void {
  for (const { x, y } of linePoints(from, to)) buffer.text(x, y, char, style);
}

/** Draws lines of text whose spaces are transparent. */
export function drawSprite(
  buffer: CellBuffer,
  x: number,
  y: number,
  lines: readonly string[],
  style?: Style,
): void {
  for (const [row, line] of lines.entries()) {
    let column = x;
    for (const run of line.split(" ")) column = buffer.text(column, y + row, run, style) + 1;
  }
}
