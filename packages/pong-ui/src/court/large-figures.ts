// Large figures made of whole cells. A dot is twice as many cells wide as it is tall, which makes it square.
import type { Rect } from "@ballpark/ascii-renderer";
import { dotsOf, FONT } from "./font.ts";

interface Shape {
  readonly width: number;
  /** Each stretch of dots that are set. */
  readonly runs: readonly Omit<Rect, "height">[];
}

/** In dots. They are worked out once, since every frame has figures. */
const SHAPES = new Map(Object.keys(FONT).map((letter) => [letter, shapeOf(dotsOf(letter))]));

function shapeOf(rows: readonly string[]): Shape {
  const runs = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ index, 0: dots }) => ({ x: index, y, width: dots.length })),
  );
  return { width: (rows[0] as string).length, runs };
}

/** How many cells wide a text is, with dots that are `scale` rows tall. */
export function widthOfFigures(text: string, scale: number): number {
  let dots = -1;
  for (const letter of text) dots += (SHAPES.get(letter) as Shape).width + 1;
  return dots * 2 * scale;
}

/** The rectangles that make up a text, centred on the column `middle`. */
export function rectsOfFigures(text: string, middle: number, top: number, scale: number): Rect[] {
  const dot = 2 * scale;
  let left = Math.round(middle - widthOfFigures(text, scale) / 2);
  const rects: Rect[] = [];
  for (const letter of text) {
    const shape = SHAPES.get(letter) as Shape;
    for (const { x, y, width } of shape.runs)
      rects.push({ x: left + x * dot, y: top + y * scale, width: width * dot, height: scale });
    left += (shape.width + 1) * dot;
  }
  return rects;
}
