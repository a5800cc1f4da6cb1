// The edge over a match: above the middle for Player 1, below it for Player 2.
import { blend, CellBuffer, PixelSurface } from "@ballpark/ascii-renderer";
import type { Analysis } from "@ballpark/golden-goal-coach/review";
import type { Look } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";

const LEVELS = { unicode: "▁▂▃▄▅▆▇█", ascii: "__.--'^^" };

/** The column that an action lies in. One past the last action is the end. */
export function columnOf({ steps }: Analysis, width: number, index: number): number {
  return Math.min(width - 1, Math.floor(((index + 0.5) * width) / steps.length));
}

/** The action that lies in a column. */
export function actionAt({ steps }: Analysis, width: number, column: number): number {
  return Math.floor(((column + 0.5) * steps.length) / width);
}

/**
 * The last row marks the weak and bad actions, unless it is the only one. The rows above it should
 * be even in number, so that no cell is in both halves.
 */
export function plotOf(analysis: Analysis, { width, height }: Size, look: Look): CellBuffer {
  const cells = new CellBuffer(width, height);
  cells.clear(look.palette.background);
  if (height === 1) {
    drawRow(cells, analysis.edges, look);
  } else {
    drawArea(cells, analysis.edges, height - 1, look);
    drawMarks(cells, analysis, look);
  }
  return cells;
}

/** Most edges are small, so the scale is stretched near the middle. */
function scaled(edge: number): number {
  return Math.sign(edge) * Math.sqrt(Math.abs(edge));
}

/** The lowest and the highest that the plot gets in one of so many columns. */
function rangeAt(edges: readonly number[], column: number, columns: number): [number, number] {
  const each = (edges.length - 1) / columns;
  const middle = (column + 0.5) * each;
  const [before = 0, after = before] = edges.slice(Math.floor(middle), Math.floor(middle) + 2);
  let low = scaled(before) + (scaled(after) - scaled(before)) * (middle % 1);
  let high = low;
  for (let index = Math.ceil(column * each); index <= (column + 1) * each + 1e-9; index++) {
    const edge = scaled(edges[index] ?? 0);
    low = Math.min(low, edge);
    high = Math.max(high, edge);
  }
  return [low, high];
}

function drawArea(cells: CellBuffer, edges: readonly number[], rows: number, look: Look): void {
  const { width } = cells;
  const { background, border, team1, team2 } = look.palette;
  const half = rows / 2;
  if (look.colorDepth === 24 && !look.ascii) {
    cells.fill({ x: 0, y: 0, width, height: half }, " ", { bg: blend(background, team1, 0.09) });
    cells.fill({ x: 0, y: half, width, height: half }, " ", { bg: blend(background, team2, 0.09) });
  } else {
    cells.fill({ x: 0, y: half - 1, width, height: 1 }, "_", { fg: border });
  }
  const surface = new PixelSurface(width, rows, look);
  const { pixelWidth, pixelHeight } = surface;
  const columns = Math.round(width / pixelWidth);
  for (let column = 0; column < columns; column++) {
    const [low, high] = rangeAt(edges, column, columns);
    const bar = { x: column * pixelWidth, width: pixelWidth };
    // A cell is two units tall, so the middle is `rows` units down.
    const [up, down] = [high * rows, -low * rows];
    if (up >= pixelHeight / 2) surface.rect({ ...bar, y: rows - up, height: up }, team1);
    if (down >= pixelHeight / 2) surface.rect({ ...bar, y: rows, height: down }, team2);
  }
  surface.drawInto(cells);
}

function drawMarks(cells: CellBuffer, analysis: Analysis, { palette }: Look): void {
  const worst: ("weak" | "bad" | undefined)[] = [];
  analysis.ratings.forEach((rating, index) => {
    if (rating !== "weak" && rating !== "bad") return;
    const column = columnOf(analysis, cells.width, index);
    if (worst[column] !== "bad") worst[column] = rating;
  });
  worst.forEach((rating, column) => {
    const isBad = rating === "bad";
    const style = { fg: isBad ? palette.bad : palette.accent, bold: isBad };
    cells.text(column, cells.height - 1, isBad ? "x" : "?", style);
  });
}

function drawRow(cells: CellBuffer, edges: readonly number[], { ascii, palette }: Look): void {
  const levels = ascii ? LEVELS.ascii : LEVELS.unicode;
  for (let column = 0; column < cells.width; column++) {
    const [low, high] = rangeAt(edges, column, cells.width);
    const edge = high >= -low ? high : low;
    const level = Math.min(levels.length - 1, Math.floor(((edge + 1) / 2) * levels.length));
    cells.text(column, 0, levels.charAt(level), { fg: edge >= 0 ? palette.team1 : palette.team2 });
  }
}
