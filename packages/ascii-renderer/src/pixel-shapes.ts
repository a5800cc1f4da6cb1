// Shapes, measured in pixels. Every loop runs over the clip at most, however large the shape is.
import type { PixelStore } from "./pixel-store.ts";

/** A disc up to this many pixels across is moved onto the grid, or its shape would change as it travels. */
const SMALL_DISC = 8;

/** Edges go to the nearest pixel, so boxes that touch leave no gap. A thin box keeps one pixel. */
export function fillBox(
  store: PixelStore,
  left: number,
  top: number,
  right: number,
  bottom: number,
  color: number,
): void {
  if (!(left < right && top < bottom)) return;
  const x = firstPixel(left, right);
  const y = firstPixel(top, bottom);
  store.fill(x, y, Math.max(x + 1, Math.round(right)), Math.max(y + 1, Math.round(bottom)), color);
}

function firstPixel(from: number, to: number): number {
  return Math.round(from) < Math.round(to) ? Math.round(from) : Math.floor((from + to) / 2);
}

/** The ends are whole pixels, and both are drawn. */
export function strokeLine(
  store: PixelStore,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  color: number,
): void {
  const dx = x1 - x0;
  const dy = y1 - y0;
  if (!Number.isFinite(dx) || !Number.isFinite(dy)) return;
  // Measured from an end that is very far away, the part in view would be lost to rounding.
  const isStartNearer = Math.abs(x0) + Math.abs(y0) <= Math.abs(x1) + Math.abs(y1);
  const nearX = isStartNearer ? x0 : x1;
  const nearY = isStartNearer ? y0 : y1;
  const { left, top, right, bottom } = store.clip;
  if (Math.abs(dx) >= Math.abs(dy)) {
    const last = Math.min(right - 1, Math.max(x0, x1));
    for (let x = Math.max(left, Math.min(x0, x1)); x <= last; x++)
      store.set(x, nearY + Math.round(((x - nearX) * dy) / (dx || 1)), color);
  } else {
    const last = Math.min(bottom - 1, Math.max(y0, y1));
    for (let y = Math.max(top, Math.min(y0, y1)); y <= last; y++)
      store.set(nearX + Math.round(((y - nearY) * dx) / dy), y, color);
  }
}

/** Pixels are not square, so what looks round is an ellipse of them. */
export class Ellipse {
  readonly #x: number;
  readonly #y: number;
  readonly #radiusX: number;
  readonly #radiusY: number;

  constructor(x: number, y: number, radiusX: number, radiusY: number) {
    const isSmall = 2 * Math.min(radiusX, radiusY) <= SMALL_DISC;
    this.#radiusX = Math.max(0.5, radiusX);
    this.#radiusY = Math.max(0.5, radiusY);
    this.#x = isSmall ? onGrid(x, this.#radiusX) : x;
    this.#y = isSmall ? onGrid(y, this.#radiusY) : y;
  }

  /** Sets the pixels whose middles are inside. */
  fill(store: PixelStore, color: number): void {
    const end = Math.min(store.clip.bottom, this.#y + this.#radiusY);
    for (let y = this.#firstRow(store); y < end; y++) {
      const reach = this.#reach(y);
      store.fill(this.#left(reach), y, this.#right(reach), y + 1, color);
    }
  }

  /** Sets those of them that have a neighbour outside. */
  stroke(store: PixelStore, color: number): void {
    const end = Math.min(store.clip.bottom, this.#y + this.#radiusY);
    for (let y = this.#firstRow(store); y < end; y++) {
      const reach = this.#reach(y);
      const hollow = Math.min(reach - 1, this.#reach(y - 1), this.#reach(y + 1));
      if (hollow >= 0) {
        store.fill(this.#left(reach), y, this.#left(hollow), y + 1, color);
        store.fill(this.#right(hollow), y, this.#right(reach), y + 1, color);
      } else store.fill(this.#left(reach), y, this.#right(reach), y + 1, color);
    }
  }

  #firstRow({ clip }: PixelStore): number {
    return Math.max(clip.top, Math.floor(this.#y - this.#radiusY));
  }

  /** Half the width at the middle of a row; negative beyond the top and the bottom. */
  #reach(y: number): number {
    const share = (y + 0.5 - this.#y) / this.#radiusY;
    return Math.abs(share) < 1 ? this.#radiusX * Math.sqrt(1 - share * share) : -1;
  }

  #left(reach: number): number {
    return Math.ceil(this.#x - reach - 0.5);
  }

  #right(reach: number): number {
    return Math.floor(this.#x + reach + 0.5);
  }
}

/** The nearest middle from which a whole number of pixels spans the diameter. */
function onGrid(middle: number, radius: number): number {
  const half = Math.round(2 * radius) / 2;
  return Math.round(middle - half) + half;
}
