import { graphemesOf, printable, textWidth } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";

/** As many things to a row as fit, with `gap` cells between them. */
export function rowsOf<T>(
  things: readonly T[],
  widthOf: (thing: T) => number,
  gap: number,
  width: number,
): T[][] {
  const rows: T[][] = [];
  let room = -1;
  for (const thing of things) {
    if (widthOf(thing) > room) {
      rows.push([]);
      room = width;
    }
    rows.at(-1)?.push(thing);
    room -= widthOf(thing) + gap;
  }
  return rows;
}

/** Text as lines of at most so many cells. A word that is longer, such as a path, is split. */
export function wrapped(text: string, width: number): string[] {
  const words = printable(text)
    .split(" ")
    .flatMap((word) =>
      rowsOf(graphemesOf(word), textWidth, 0, width).map((letters) => letters.join("")),
    );
  return rowsOf(words, textWidth, 1, width).map((row) => row.join(" "));
}

/** Rows as lines in straight columns: the first to the left, and the figures to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(cell)));
  const widthOf = (column: number): number =>
    Math.max(...cells.map((row) => textWidth(row[column] ?? "")));
  const padded = (cell: string, column: number): string => {
    const gap = " ".repeat(widthOf(column) - textWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return cells.map((row) => row.map(padded).join("  ").trimEnd());
}

/** Whether a window is taller than it is wide, with cells twice as high as they are wide. */
export function isUpright({ width, height }: Size): boolean {
  return 2 * height > width;
}

/** Whether what shares a row in other windows needs a row each. */
export function isNarrow({ width }: Size): boolean {
  return width < 60;
}
