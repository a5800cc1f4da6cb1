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
  /** For each slot, as many as a cell has pixels. */
  colors: Int32Array;
  clip: Bounds;
  readonly columns: number;
  /** Each cell's slot. It is never cleared, so it counts only if the slot names the cell too. */
  readonly #slots: Int32Array;
  readonly #grid: CellGrid;

  constructor(columns: number, rows: number, grid: CellGrid) {
    this.#slots = new Int32Array(columns * rows);
    this.columns = columns;
    this.#grid = grid;
    this.colors = new Int32Array(64 * grid.across * grid.down);
    this.clip = { left: 0, top: 0, right: columns * grid.across, bottom: rows * grid.down };
  }

  /** Sets one pixel, if it is inside the clip. */
  set(x: number, y: number, color: number): void {
    const { clip } = this;
    if (!(x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom)) return;
    const { across, down } = this.#grid;
    const row = (y / down) | 0;
    const slot = this.#slotOf(row * this.columns + (x >> (across - 1)));
    const bit = ((y | 0) - row * down) * across + (x & (across - 1));
    this.masks[slot] = (this.masks[slot] as number) | (1 << bit);
    this.colors[slot * across * down + bit] = color;
  }

  /** Sets the pixels from `x0`, `y0` up to `x1`, `y1`, as far as they are inside the clip. */
  fill(x0: number, y0: number, x1: number, y1: number, color: number): void {
    const { clip } = this;
    const left = Math.max(clip.left, x0);
    const top = Math.max(clip.top, y0);
    const right = Math.min(clip.right, x1);
    const bottom = Math.min(clip.bottom, y1);
    if (!(left < right && top < bottom)) return;
    const { across, down } = this.#grid;
    const first = left >> (across - 1);
    const last = (right - 1) >> (across - 1);
    // An edge that cuts a cell in two leaves out the even or the odd bits of its mask.
    const firstMask = left > first * across ? 0xaa : 0xff;
    const lastMask = right < (last + 1) * across ? 0x55 : 0xff;
    for (let row = (top / down) | 0; row * down < bottom; row++) {
      const from = (Math.max(0, top - row * down) * across) | 0;
      const to = (Math.min(down, bottom - row * down) * across) | 0;
      for (let column = first; column <= last; column++) {
        let mask = (1 << to) - (1 << from);
        if (column === first) mask &= firstMask;
        if (column === last) mask &= lastMask;
        const slot = this.#slotOf(row * this.columns + column);
        const { masks, colors } = this;
        const start = slot * across * down;
        masks[slot] = (masks[slot] as number) | mask;
        for (let bit = from; bit < to; bit++) if ((mask >> bit) & 1) colors[start + bit] = color;
      }
    }
  }

  #slotOf(cell: number): number {
    const known = this.#slots[cell] as number;
    if (known < this.count && this.cells[known] === cell) return known;
    if (this.count === this.cells.length) this.#grow();
    this.#slots[cell] = this.count;
    this.cells[this.count] = cell;
    this.masks[this.count] = 0;
    return this.count++;
  }

  /** In big steps, since many games make a new surface for each frame. */
  #grow(): void {
    const slots = Math.min(4 * this.count, this.#slots.length);
    this.cells = resized(this.cells, slots);
    this.masks = resized(this.masks, slots);
    this.colors = resized(this.colors, slots * this.#grid.across * this.#grid.down);
  }
}

function resized(values: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(values);
  return larger;
}
