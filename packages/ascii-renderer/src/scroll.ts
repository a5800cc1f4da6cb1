// Has the terminal move part of its screen, and does the same to the painter's copy.
import type { CellBuffer } from "./cell-buffer.ts";
import type { Cursor } from "./cursor.ts";
import type { ColumnScroll, RowScroll } from "./find-scroll.ts";
import { SPACE } from "./glyph.ts";

/** Deletes lines and inserts as many. Unlike scrolling, that needs no margins and fills no scrollback. */
export function scrollRows(
  { up, top, bottom }: RowScroll,
  shown: CellBuffer,
  cursor: Cursor,
): void {
  const count = Math.abs(up);
  const [deleteAt, insertAt] = up > 0 ? [top, bottom - count] : [bottom - count, top];
  cursor.moveTo(0, deleteAt);
  cursor.command(count, "M");
  cursor.moveTo(0, insertAt);
  cursor.command(count, "L");
  shift(shown, top * shown.width, bottom * shown.width, up * shown.width);
}

export function scrollColumns(
  { left, rows }: ColumnScroll,
  shown: CellBuffer,
  cursor: Cursor,
): void {
  for (const y of rows) {
    cursor.moveTo(0, y);
    cursor.command(Math.abs(left), left > 0 ? "P" : "@");
    shift(shown, y * shown.width, (y + 1) * shown.width, left);
  }
}

/** Moves a range of cells back by so many, and blanks those that it leaves. */
function shift({ glyphs, inks, papers }: CellBuffer, start: number, end: number, by: number): void {
  for (const plane of [glyphs, inks, papers]) {
    const blank = plane === glyphs ? SPACE : 0;
    if (by > 0) plane.copyWithin(start, start + by, end).fill(blank, end - by, end);
    else plane.copyWithin(start - by, start, end + by).fill(blank, start, start - by);
  }
}
