import { printable, textWidth } from "@ballpark/ascii-renderer";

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
