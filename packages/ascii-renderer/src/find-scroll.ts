// Finds out whether much of a frame is the screen again, moved.
import type { CellBuffer } from "./cell-buffer.ts";
import { isSameCell, nextChange } from "./compare.ts";
import { isSettled } from "./reach.ts";

/** The rows from `top` to before `bottom` move up so many rows, or down if that is negative. */
export interface RowScroll {
  readonly up: number;
  readonly top: number;
  readonly bottom: number;
}

/** Each of these rows moves left so many columns, or right if that is negative. */
export interface ColumnScroll {
  readonly left: number;
  readonly rows: readonly number[];
}

const SAMPLES = 32;
const MOST_COLUMNS = 8;
/** What the commands cost, in the cells that could be sent instead. */
const COST = { rows: 16, columns: 6 };
/** Its multiples spread evenly, and fall in step with no pattern. */
const GOLDEN_RATIO = 0.618034;

export function findScroll(
  frame: CellBuffer,
  shown: CellBuffer,
): RowScroll | ColumnScroll | undefined {
  const samples = sampleChanges(frame, shown);
  const rows = likeliest(frame, shown, samples, frame.width, frame.height >> 1);
  const columns = likeliest(frame, shown, samples, 1, Math.min(MOST_COLUMNS, frame.width >> 1));
  if (3 * Math.max(rows.votes, columns.votes) <= samples.length) return undefined;
  return rows.votes >= columns.votes
    ? bestRows(frame, shown, rows.distance)
    : bestColumns(frame, shown, columns.distance);
}

function sampleChanges(frame: CellBuffer, shown: CellBuffer): number[] {
  const { width, damage } = frame;
  const rows: number[] = [];
  for (let y = 0; y < frame.height; y++) if (damage.changed[y] !== 0) rows.push(y);
  return Array.from({ length: SAMPLES }, (_, n) => {
    const row = width * (rows[Math.floor((n * rows.length) / SAMPLES)] as number);
    const from = row + Math.floor(((n * GOLDEN_RATIO) % 1) * width);
    const found = nextChange(frame, shown, from, row + width);
    return found < row + width ? found : nextChange(frame, shown, row, from);
  });
}

/** The distance, in steps of `stride` cells, at which most samples are on the screen already. */
function likeliest(
  frame: CellBuffer,
  shown: CellBuffer,
  samples: readonly number[],
  stride: number,
  most: number,
): { distance: number; votes: number } {
  let best = { distance: 0, votes: 0 };
  for (let distance = 1; distance <= most; distance = distance > 0 ? -distance : 1 - distance) {
    let votes = 0;
    for (const i of samples) {
      const from = i + distance * stride;
      if (from >= 0 && from < shown.glyphs.length && isSameCell(frame, i, shown, from)) votes++;
    }
    if (votes > best.votes) best = { distance, votes };
  }
  return best;
}

/** How many of `count` cells from `start` differ from the screen's, `offset` cells further on. */
function countChanges(
  frame: CellBuffer,
  shown: CellBuffer,
  start: number,
  count: number,
  offset: number,
): number {
  let changes = 0;
  for (let i = start; i < start + count; i++)
    if (!isSameCell(frame, i, shown, i + offset)) changes++;
  return changes;
}

/** The band of rows that gains most by moving, so that a header or a footer stays where it is. */
function bestRows(frame: CellBuffer, shown: CellBuffer, up: number): RowScroll | undefined {
  const { width, height } = frame;
  const changesIn = (y: number, by: number): number =>
    countChanges(frame, shown, y * width, width, by * width);
  const unmoved = Array.from({ length: height }, (_, y) => changesIn(y, 0));
  const [first, end] = [Math.max(0, -up), Math.min(height, height - up)];
  let best = { gain: COST.rows, from: 0, to: 0 };
  for (let y = first, from = first, gain = 0; y < end; y++) {
    if (gain <= 0) [from, gain] = [y, 0];
    gain += (unmoved[y] as number) - changesIn(y, up);
    if (gain > best.gain) best = { gain, from, to: y + 1 };
  }
  const { gain, from, to } = best;
  // The rows that the band leaves behind are blank, and at worst must be sent whole.
  const left = up > 0 ? unmoved.slice(to, to + up) : unmoved.slice(from + up, from);
  const loss = left.reduce((sum, changes) => sum + (width - changes) / 4, 0);
  if (gain - loss <= COST.rows) return undefined;
  return { up, top: Math.min(from, from + up), bottom: Math.max(to, to + up) };
}

function bestColumns(frame: CellBuffer, shown: CellBuffer, left: number): ColumnScroll | undefined {
  const { width, height } = frame;
  const kept = width - Math.abs(left);
  const rows: number[] = [];
  for (let y = 0, row = 0; y < height; y++, row += width) {
    const unmoved = countChanges(frame, shown, row, width, 0);
    if (unmoved <= COST.columns) continue;
    const moved = countChanges(frame, shown, row + Math.max(0, -left), kept, left) + width - kept;
    // Terminals differ in what they make of half a wide character.
    if (unmoved - moved > COST.columns && shown.glyphs.subarray(row, row + width).every(isSettled))
      rows.push(y);
  }
  return rows.length > 0 ? { left, rows } : undefined;
}
