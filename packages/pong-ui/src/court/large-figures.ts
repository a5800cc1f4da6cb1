// Large figures made of whole cells. A dot is twice as many cells wide as it is tall, which makes it square.
import type { Rect } from "@ballpark/ascii-renderer";
import { dotsOf } from "./font.ts";

/** How many cells wide a text is, with dots that are `scale` rows tall. */
export function widthOfFigures(text: string, scale: number): number {
  return (dotsOf(text)[0] ?? "").length * 2 * scale;
}

/** The rectangles that make up a text, centred on the column `middle`. */
export function rectsOfFigures(text: string, middle: number, top: number, scale: number): Rect[] {
  const left = Math.round(middle - widthOfFigures(text, scale) / 2);
  const rects: Rect[] = [];
  for (const [row, line] of dotsOf(text).entries()) {
    for (const { index, 0: dots } of line.matchAll(/#+/g)) {
      const [x, y] = [left + index * 2 * scale, top + row * scale];
      rects.push({ x, y, width: dots.length * 2 * scale, height: scale });
    }
  }
  return rects;
}
