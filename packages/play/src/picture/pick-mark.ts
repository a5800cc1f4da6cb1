// Ballpark's own mark on the picked target, for a game that makes none.
import { blend, type CellBuffer, type Point, type Rect } from "@ballpark/ascii-renderer";
import type { Look } from "../look/look.ts";

/** A tint where there are colours enough, else inverse. A row with blank ends gets brackets too. */
export function markPick(cells: CellBuffer, rect: Rect, { palette, colorDepth }: Look): void {
  const { x, y, width, height } = rect;
  const ends = [x, x + width - 1];
  if (height === 1 && width > 2 && ends.every((end) => cells.cell(end, y)?.text === " "))
    for (const [index, end] of ends.entries())
      cells.text(end, y, index ? "]" : "[", { fg: palette.accent, bold: true });
  for (const at of cellsIn(rect)) {
    const { text, ...style } = cells.cell(at.x, at.y) ?? { text: "" };
    const { fg = palette.text, bg = palette.background, inverse } = style;
    const tint = bg === palette.accent ? palette.background : palette.accent;
    const mark =
      colorDepth >= 8
        ? { fg: blend(fg, tint, 0.2), bg: blend(bg, tint, 0.35) }
        : { fg, inverse: !inverse };
    cells.text(at.x, at.y, text, { ...style, ...mark });
  }
}

/** Whether two pictures can be told apart in a rectangle, or right beside it. */
export function differAround(a: CellBuffer, b: CellBuffer, rect: Rect, look: Look): boolean {
  const hidesColor = (part: string, value: unknown): unknown =>
    look.colorDepth === 1 && ["fg", "bg"].includes(part) ? undefined : value;
  const seen = (cells: CellBuffer, { x, y }: Point): string =>
    JSON.stringify(cells.cell(x, y), hidesColor);
  const around = { x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 };
  return cellsIn(around).some((at) => seen(a, at) !== seen(b, at));
}

function cellsIn({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}
