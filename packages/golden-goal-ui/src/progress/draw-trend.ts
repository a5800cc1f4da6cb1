// Accuracy over time: a dot for each game, and a line through the recent form.
import { blend, type CellBuffer, PixelSurface, type Rect } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";

export const GAMES_IN_FORM = 10;
/** "100%", and the axis. */
const AXIS_WIDTH = 5;

/** The mean of the last few of the first `count` accuracies. */
export function formAfter(accuracies: readonly number[], count: number): number {
  const recent = accuracies.slice(Math.max(0, count - GAMES_IN_FORM), count);
  return recent.reduce((sum, accuracy) => sum + accuracy, 0) / recent.length;
}

export function drawTrend(
  cells: CellBuffer,
  { x, y, width, height }: Rect,
  accuracies: readonly number[],
  look: Look,
): void {
  const { background, border, muted, accent, team1 } = look.palette;
  const area = { x: x + AXIS_WIDTH, y, width: width - AXIS_WIDTH, height };
  if (look.colorDepth === 24 && !look.ascii && accuracies.length > 0)
    cells.fill(area, " ", { bg: blend(background, border, 0.15) });
  cells.fill({ ...area, x: area.x - 1, width: 1 }, look.ascii ? "|" : "│", { fg: border });
  cells.text(x, y, "100%", { fg: muted });
  if (height >= 5 && height % 2 === 1) cells.text(x, y + (height - 1) / 2, " 50%", { fg: muted });
  cells.text(x, y + height - 1, "  0%", { fg: muted });

  const surface = new PixelSurface(area.width, height, { ...look, prefer: "braille" });
  const placeOf = (index: number, accuracy: number) => ({
    x: ((index + 0.5) * surface.width) / accuracies.length,
    y: (1 - accuracy) * (surface.height - surface.pixelHeight) + surface.pixelHeight / 2,
  });
  const form = accuracies.map((_, index) => placeOf(index, formAfter(accuracies, index + 1)));
  for (const [index, point] of form.slice(1).entries())
    surface.line(form[index] ?? point, point, accent);
  // A cell holds a dot or the line. Where dots are many, they would leave little of it.
  const isCrowded = 3 * accuracies.length > area.width;
  if (!isCrowded) surface.drawInto(cells, area.x, y);
  for (const [index, accuracy] of accuracies.entries()) {
    const cell = surface.cellAt(placeOf(index, accuracy));
    cells.text(area.x + cell.x, y + cell.y, look.ascii ? "o" : "•", { fg: team1 });
  }
  if (isCrowded) surface.drawInto(cells, area.x, y);
}
