import type { CellGrid } from "./pixel-modes.ts";

/** A rectangle of pixels, without its right column and bottom row. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The pixels of only the cells that were drawn on. Each such cell has a slot, counted from 0. */
export class PixelStore {
  /** Slots in use. */
  count = 0;
  /** Each slot's cell, counted in reading order. */
  cells: Int32Array = new Int32Array(64);
  /** Which of each slot's pixels are set. */
  masks: Int32Array = new Int32Array(64);
  /** Eight for each slot. */
  colors: Int32Array = new Int32Array(64 * 8);
  clip: Bounds;
  /** Each cell's slot. It is never cleared, so it counts only if the slot names the cell too. */
  readonly #slots: Int32Array;
  readonly #columns: number;
  readonly #grid: CellGrid;

  constructor(columns: number, rows: number, grid: CellGrid) {
    this.#slots = new Int32Array(columns * rows);
    this.#columns = columns;
    this.#grid = grid;
    this.clip = { left: 0, top: 0, right: columns * grid.across, bottom: rows * grid.down };
  }

  /** Sets the pixels of one row from `from` up to `to`, as far as they are inside the clip. */
  span(y: number, from: number, to: number, color: number): void {
    const { clip } = this;
    const left = Math.max(clip.left, from);
    const right = Math.min(clip.right, to);
    if (!(left < right && y >= clip.top && y < clip.bottom)) return;
    const { across, down } = this.#grid;
    const shift = across - 1;
    const firstCell = Math.floor(y / down) * this.#columns;
    const firstBit = (y % down) * across;
    for (let x = left | 0; x < right; x++) {
      const slot = this.#slotOf(firstCell + (x >> shift));
      const bit = firstBit + (x & shift);
      this.masks[slot] = (this.masks[slot] as number) | (1 << bit);
      this.colors[slot * 8 + bit] = color;
    }
  }

  #slotOf(cell: number): number {
    const known = this.#slots[cell] as number;
    if (known < this.count && this.cells[known] === cell) return known;
    if (this.count === this.cells.length) {
      this.cells = doubled(this.cells);
      this.masks = doubled(this.masks);
      this.colors = doubled(this.colors);
    }
    this.#slots[cell] = this.count;
    this.cells[this.count] = cell;
    this.masks[this.count] = 0;
    return this.count++;
  }
}

function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(values.length * 2);
  larger.set(values);
  return larger;
}
