import { CellBuffer, type ColorDepth, Painter } from "@ballpark/ascii-renderer";
import { rightOf, type Span } from "./spans.ts";

/** Stands for cells that are not ours. A painter may retype ASCII to get past it, but not this. */
const FOREIGN = "·";

interface Group {
  readonly spans: readonly Span[];
  readonly top: number;
  readonly frame: CellBuffer;
  readonly painter: Painter;
}

/** Sends the cells of some spans that have changed, and touches no other cell. */
export class SpanPainter {
  readonly #groups: Group[];

  /** The screen must show these spans as they are now. */
  constructor(spans: readonly Span[], colorDepth: ColorDepth) {
    // After an emoji, a painter repaints some cells to its right, so no frame may go on past a span.
    this.#groups = [...new Set(spans.map(rightOf))].map((right) =>
      groupOf(
        spans.filter((span) => rightOf(span) === right),
        right,
        colorDepth,
      ),
    );
  }

  /** Has `refill` renew each span. The text starts and ends with the cursor on row `y`. */
  paint(y: number, refill: (span: Span) => void): string {
    let output = "";
    for (const { spans, top, frame, painter } of this.#groups) {
      for (const span of spans) {
        refill(span);
        frame.copy(span.x, span.y - top, span.cells);
      }
      const update = painter.paint(frame);
      if (update) output += down(top - y) + update + down(y - top);
    }
    return output;
  }
}

function groupOf(spans: readonly Span[], width: number, colorDepth: ColorDepth): Group {
  const rows = spans.map(({ y }) => y);
  const top = Math.min(...rows);
  const frame = new CellBuffer(width, Math.max(...rows) - top + 1);
  frame.fill({ x: 0, y: 0, width, height: frame.height }, FOREIGN);
  for (const { x, y, cells } of spans) frame.copy(x, y - top, cells);
  const painter = new Painter({ inline: true, colorDepth });
  painter.assume(frame);
  return { spans, top, frame, painter };
}

function down(rows: number): string {
  return rows === 0 ? "" : `\x1b[${Math.abs(rows)}${rows > 0 ? "B" : "A"}`;
}
