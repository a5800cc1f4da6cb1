// Figures five dots tall. A dot is twice as many cells wide as it is tall, which makes it square.
import type { Rect } from "@ballpark/ascii-renderer";

export const FIGURE_ROWS = 5;
export const HEART = "♥";

const FIGURES: Readonly<Record<string, readonly string[]>> = {
  0: ["###", "# #", "# #", "# #", "###"],
  1: [" # ", "## ", " # ", " # ", "###"],
  2: ["###", "  #", "###", "#  ", "###"],
  3: ["###", "  #", " ##", "  #", "###"],
  4: ["# #", "# #", "###", "  #", "  #"],
  5: ["###", "#  ", "###", "  #", "###"],
  6: ["###", "#  ", "###", "# #", "###"],
  7: ["###", "  #", "  #", "  #", "  #"],
  8: ["###", "# #", "###", "# #", "###"],
  9: ["###", "# #", "###", "  #", "###"],
  [HEART]: [" ## ## ", "#######", " ##### ", "  ###  ", "   #   "],
};

function rowOf(text: string, row: number): string {
  return Array.from(text, (figure) => FIGURES[figure]?.[row]).join(" ");
}

/** How many cells wide a text is, with dots that are `scale` rows tall. */
export function widthOfFigures(text: string, scale: number): number {
  return rowOf(text, 0).length * 2 * scale;
}

/** The rectangles that make up a text, centred on the column `middle`. */
export function rectsOfFigures(text: string, middle: number, top: number, scale: number): Rect[] {
  const left = Math.round(middle - widthOfFigures(text, scale) / 2);
  const rects: Rect[] = [];
  for (let row = 0; row < FIGURE_ROWS; row++) {
    for (const { index, 0: dots } of rowOf(text, row).matchAll(/#+/g)) {
      const [x, y] = [left + index * 2 * scale, top + row * scale];
      rects.push({ x, y, width: dots.length * 2 * scale, height: scale });
    }
  }
  return rects;
}
