// Ballpark's own mark on the picked target, for a game that makes none.
import { blend, type Cell, type CellBuffer, type Point, type Rect } from "@ballpark/ascii-renderer";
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
    cells.text(at.x, at.y, text, Object.assign(style, mark));
  }
}

/** Whether two pictures can be told apart in a rectangle, or right beside it. */
export function differAround(a: CellBuffer, b: CellBuffer, rect: Rect, look: Look): boolean {
  const shows = (part: string): boolean => look.colorDepth > 1 || (part !== "fg" && part !== "bg");
  const differs = ({ x, y }: Point): boolean => {
    const [one, other] = [a.cell(x, y), b.cell(x, y)];
    const parts = Object.keys({ ...one, ...other }) as (keyof Cell)[];
    return parts.some((part) => one?.[part] !== other?.[part] && shows(part));
  };
  const around = { x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 };
  return cellsIn(around).some(differs);
}

function cellsIn({ x, y, width, height }: Rect): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}
