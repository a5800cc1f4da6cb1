import { type CellBuffer, drawPixel, type Rect } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play/look/look.ts";

/** The edge over a match as bars from a middle line: up for Player 1, down for Player 2. */
export function drawPlot(
  cells: CellBuffer,
  rect: Rect,
  edges: readonly number[],
  marks: readonly number[],
  look: Look,
): void {
  const { palette } = look;
  const dotsPerRow = look.ascii ? 1 : 2;
  const half = (rect.height * dotsPerRow) / 2;
  const columnsEach = Math.min(8, rect.width / edges.length);
  const width = Math.round(columnsEach * edges.length);
  const axis = { ...rect, y: rect.y + Math.floor(rect.height / 2), height: 1 };
  cells.fill(axis, look.ascii ? "-" : "┈", { fg: palette.border });

  for (let column = 0; column < width; column++) {
    const from = Math.floor(column / columnsEach);
    // Where one column stands for several actions, it shows the most extreme.
    const covered = edges.slice(from, Math.max(from + 1, Math.floor((column + 1) / columnsEach)));
    const edge = covered.reduce((most, each) => (Math.abs(each) > Math.abs(most) ? each : most), 0);
    const isGap = columnsEach >= 3 && Math.floor((column + 1) / columnsEach) > from;
    const fg = edge > 0 ? palette.team1 : palette.team2;
    for (let dot = 0; !isGap && dot < Math.abs(edge) * Math.floor(half) - 0.1; dot++) {
      const y =
        rect.y * dotsPerRow + (edge > 0 ? Math.floor(half) - 1 - dot : Math.ceil(half) + dot);
      if (look.ascii) cells.text(rect.x + column, y, "#", { fg });
      else drawPixel(cells, rect.x + column, y, fg);
    }
  }
  for (const [index, action] of marks.entries()) {
    const y = (edges[action] ?? 0) > 0 ? rect.y + rect.height - 1 : rect.y;
    cells.text(rect.x + (action + 0.4) * columnsEach, y, `${index + 1}`, {
      fg: palette.accent,
      bold: true,
    });
  }
}
