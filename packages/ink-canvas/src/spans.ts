import { CellBuffer } from "@ballpark/ascii-renderer";
import type { Mark } from "./marks.ts";

/** A stretch of one row of the screen that shows a canvas. */
export interface Span {
  readonly mark: Mark;
  readonly x: number;
  readonly y: number;
  /** What it shows now. */
  readonly cells: CellBuffer;
}

/** The parts of the screen that belong to canvases. */
export class Spans {
  /** Counts the changes. */
  version = 0;
  readonly #rows = new Map<number, Span[]>();

  all(): Span[] {
    return [...this.#rows.values()].flat();
  }

  add(span: Span): void {
    this.erase(span.y, span.x, rightOf(span));
    this.#rows.set(span.y, [...(this.#rows.get(span.y) ?? []), span]);
    this.version++;
  }

  /** Takes these columns of a row away from the canvases. */
  erase(y: number, left: number, right: number): void {
    const row = this.#rows.get(y);
    const isHit = (span: Span): boolean => span.x < right && rightOf(span) > left;
    if (!row?.some(isHit)) return;
    const rest = (span: Span): Span[] => [
      ...part(span, span.x, left),
      ...part(span, right, rightOf(span)),
    ];
    this.#rows.set(
      y,
      row.flatMap((span) => (isHit(span) ? rest(span) : [span])),
    );
    this.version++;
  }

  /** Takes away the rows from `top` to just above `bottom`. */
  eraseRows(top: number, bottom: number): void {
    for (const y of this.#rows.keys()) {
      if (y >= top && y < bottom && this.#rows.delete(y)) this.version++;
    }
  }
}

export function rightOf({ x, cells }: Span): number {
  return x + cells.width;
}

function part(span: Span, left: number, right: number): Span[] {
  if (left >= right) return [];
  const cells = new CellBuffer(right - left, 1);
  cells.copy(span.x - left, 0, span.cells);
  return [{ ...span, x: left, cells }];
}
