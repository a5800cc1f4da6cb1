import type { CellBuffer, Rect } from "./cell-buffer.ts";
import type { ColorDepth } from "./color.ts";
import { CellMixer, pixelColor } from "./pixel-cell.ts";
import { GRIDS, type PixelMode, stepDown } from "./pixel-modes.ts";
import { Ellipse, fillBox, strokeLine } from "./pixel-shapes.ts";
import { PixelStore } from "./pixel-store.ts";
import type { Point } from "./shapes.ts";
import type { Color } from "./style.ts";

/** How a {@link PixelSurface} draws. A terminal's capabilities, or a plug-in's look, will do. */
export interface PixelOptions {
  /** What the terminal shows best; `"half"` by default. */
  readonly pixelMode?: PixelMode | undefined;
  /** Another mode to draw in, if the terminal can show it. */
  readonly prefer?: PixelMode | undefined;
  /** At 1, shapes are drawn so that they show without their colours. */
  readonly colorDepth?: ColorDepth | undefined;
  /** The picture's size in units of your own. It is drawn as large as fits, in proportion and centred. */
  readonly view?: { readonly width: number; readonly height: number } | undefined;
}

/**
 * A picture that is finer than cells. Places are in square units, the same in every mode: without
 * a `view`, a cell is one wide and two tall. Pixels are see-through until they are set, and without
 * a colour they take the terminal's ink. What falls outside, or is at no number, is not drawn.
 */
export class PixelSurface {
  /** The mode that it draws in. */
  readonly mode: PixelMode;
  /** Units across. */
  readonly width: number;
  /** Units down. */
  readonly height: number;
  /** The width of one pixel, in units. */
  readonly pixelWidth: number;
  /** The height of one pixel, in units. */
  readonly pixelHeight: number;
  readonly #store: PixelStore;
  readonly #mixer: CellMixer;
  // Pixels to a unit, and the pixel at which the view starts.
  readonly #scaleX: number;
  readonly #scaleY: number;
  readonly #left: number;
  readonly #top: number;

  /** Makes an empty surface that covers this many cells. */
  constructor(columns: number, rows: number, options: PixelOptions = {}) {
    if (![columns, rows].every((size) => Number.isInteger(size) && size >= 0))
      throw new RangeError(`A surface's size must be whole numbers, not ${columns} by ${rows}`);
    const { pixelMode = "half", prefer = pixelMode, colorDepth, view } = options;
    if (view && ![view.width, view.height].every((size) => Number.isFinite(size) && size > 0))
      throw new RangeError(`A view's size must be above 0, not ${view.width} by ${view.height}`);
    this.mode = stepDown(prefer, pixelMode);
    this.width = view?.width ?? columns;
    this.height = view?.height ?? 2 * rows;
    const grid = GRIDS[this.mode];
    const zoom = view ? Math.min(columns / view.width, (2 * rows) / view.height) : 1;
    this.#scaleX = zoom * grid.across;
    this.#scaleY = (zoom * grid.down) / 2;
    this.pixelWidth = 1 / this.#scaleX;
    this.pixelHeight = 1 / this.#scaleY;
    this.#left = Math.round((columns * grid.across - this.width * this.#scaleX) / 2);
    this.#top = Math.round((rows * grid.down - this.height * this.#scaleY) / 2);
    this.#mixer = new CellMixer(grid, colorDepth !== 1);
    this.#store = new PixelStore(columns, rows, grid);
    this.#narrow({ x: 0, y: 0, width: this.width, height: this.height });
  }

  /** Makes every pixel see-through again. */
  clear(): void {
    this.#store.count = 0;
  }

  /** Sets the one pixel at a place. */
  point({ x, y }: Point, color?: Color): void {
    this.#store.set(Math.floor(this.#x(x)), Math.floor(this.#y(y)), pixelColor(color));
  }

  /** Draws a line one pixel thick, with both its ends. */
  line(from: Point, to: Point, color?: Color): void {
    strokeLine(
      this.#store,
      Math.floor(this.#x(from.x)),
      Math.floor(this.#y(from.y)),
      Math.floor(this.#x(to.x)),
      Math.floor(this.#y(to.y)),
      pixelColor(color),
    );
  }

  /** Fills a rectangle. However thin, it keeps one pixel. */
  rect({ x, y, width, height }: Rect, color?: Color): void {
    const right = this.#x(x + width);
    fillBox(this.#store, this.#x(x), this.#y(y), right, this.#y(y + height), pixelColor(color));
  }

  /** Draws a ring one pixel thick. */
  circle(centre: Point, radius: number, color?: Color): void {
    // The ring is the edge of a disc, so that disc reaches half a pixel further.
    this.#ellipse(centre, radius, 0.5)?.stroke(this.#store, pixelColor(color));
  }

  /** Fills a circle. However small, it keeps one pixel, and a small one keeps its shape as it moves. */
  disc(centre: Point, radius: number, color?: Color): void {
    this.#ellipse(centre, radius, 0)?.fill(this.#store, pixelColor(color));
  }

  /**
   * Draws lines of letters from their top left corner, each letter as a square of `size` units.
   * Letters that are not in `colors` are see-through.
   */
  sprite(
    { x, y }: Point,
    lines: readonly string[],
    colors: Readonly<Record<string, Color | undefined>>,
    size = 1,
  ): void {
    // Starting on a whole pixel, it keeps its shape as it moves.
    const left = Math.round(this.#x(x));
    const top = Math.round(this.#y(y));
    const width = size * this.#scaleX;
    const height = size * this.#scaleY;
    for (const [row, line] of lines.entries()) {
      const upper = top + row * height;
      const lower = top + (row + 1) * height;
      let column = 0;
      for (const letter of line) {
        const from = left + column++ * width;
        if (!(letter in colors)) continue;
        fillBox(this.#store, from, upper, left + column * width, lower, pixelColor(colors[letter]));
      }
    }
  }

  /** Runs `draw` with everything outside a rectangle cut off. Clips nest. */
  clip(rect: Rect, draw: () => void): void {
    const outer = this.#store.clip;
    this.#narrow(rect);
    try {
      draw();
    } finally {
      this.#store.clip = outer;
    }
  }

  /** The cell of the surface that a place falls in, for putting text beside a shape. */
  cellAt({ x, y }: Point): Point {
    const { across, down } = GRIDS[this.mode];
    return { x: Math.floor(this.#x(x) / across), y: Math.floor(this.#y(y) / down) };
  }

  /**
   * Draws the picture over a buffer, with its top left corner in the cell `x`, `y`. A cell with a
   * pixel in it loses its text, and keeps its background and any pixels that were there.
   */
  drawInto(buffer: CellBuffer, x = 0, y = 0): void {
    this.#mixer.draw(buffer, Math.floor(x), Math.floor(y), this.#store);
  }

  #x(x: number): number {
    return this.#left + x * this.#scaleX;
  }

  #y(y: number): number {
    return this.#top + y * this.#scaleY;
  }

  #ellipse({ x, y }: Point, radius: number, extra: number): Ellipse | undefined {
    if (!(radius >= 0)) return undefined;
    const radiusX = radius * this.#scaleX + extra;
    return new Ellipse(this.#x(x), this.#y(y), radiusX, radius * this.#scaleY + extra);
  }

  #narrow({ x, y, width, height }: Rect): void {
    const { left, top, right, bottom } = this.#store.clip;
    this.#store.clip = {
      left: Math.max(left, Math.round(this.#x(x))),
      top: Math.max(top, Math.round(this.#y(y))),
      right: Math.min(right, Math.round(this.#x(x + width))),
      bottom: Math.min(bottom, Math.round(this.#y(y + height))),
    };
  }
}
