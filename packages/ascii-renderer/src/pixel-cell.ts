// Turns the pixels of one cell into a character and at most two colours.
import type { CellBuffer } from "./cell-buffer.ts";
import { type CellGrid, maskOf } from "./pixel-modes.ts";
import type { PixelStore } from "./pixel-store.ts";
import type { Point } from "./shapes.ts";
import { type Color, checkedColor } from "./style.ts";

/** The terminal's own ink, which is taken to be white. It can never be a background. */
const PLAIN_INK = 0x1ffffff;
/** The terminal's own background, which is taken to be black. */
const PLAIN_PAPER = 0x1000000;
/** The ground of a cell through which nothing shows. */
const HIDDEN = -1;
/** Without colour, what stands out less than this is left blank. */
const FAINT = 80;

export function pixelColor(color: Color | undefined): number {
  return color === undefined ? PLAIN_INK : checkedColor(color);
}

/** Draws cells through a buffer's public methods, so a subclass or another copy of this package will do. */
export class CellMixer {
  readonly #grid: CellGrid;
  readonly #hasColor: boolean;
  readonly #pixels: Int32Array;
  /** How much each of the pixels stands out. */
  readonly #strengths = new Float64Array(8);
  readonly #style: { fg: Color | undefined; bg: Color | undefined } = {
    fg: undefined,
    bg: undefined,
  };

  constructor(grid: CellGrid, hasColor: boolean) {
    this.#grid = grid;
    this.#hasColor = hasColor;
    this.#pixels = new Int32Array(grid.across * grid.down);
  }

  /** Draws a store's pixels over what the cells show. Neighbours that are alike are mixed and written once. */
  draw(buffer: CellBuffer, left: number, top: number, store: PixelStore): void {
    const { count, columns, cells, masks, colors } = store;
    const pixels = this.#pixels;
    const size = pixels.length;
    const covering = this.#grid.isSolid && this.#hasColor ? (1 << size) - 1 : 0;
    const run = { x: 0, y: 0, length: 0, char: "", ground: HIDDEN };
    for (let slot = 0; slot < count; slot++) {
      const mask = masks[slot] as number;
      const row = ((cells[slot] as number) / columns) | 0;
      const x = left + (cells[slot] as number) - row * columns;
      const y = top + row;
      let ground = HIDDEN;
      let inkBefore = 0;
      let inkedBefore = 0;
      if (mask !== covering) {
        const under = buffer.cell(x, y);
        if (!under) continue;
        ground = (under.inverse ? under.fg : under.bg) ?? PLAIN_PAPER;
        inkBefore = (under.inverse ? under.bg : under.fg) ?? PLAIN_INK;
        inkedBefore = maskOf(under.text, this.#grid);
      }
      let difference = ground ^ run.ground;
      for (let bit = 0; bit < size; bit++) {
        let pixel = colors[slot * size + bit] as number;
        if (!((mask >> bit) & 1)) pixel = (inkedBefore >> bit) & 1 ? inkBefore : ground;
        difference |= pixel ^ (pixels[bit] as number);
        pixels[bit] = pixel;
      }
      // A sextant takes two code units, and a text of several would have to be split up again.
      if (difference === 0 && y === run.y && x === run.x + run.length && run.char.length === 1) {
        run.length++;
        continue;
      }
      this.#write(buffer, run);
      run.x = x;
      run.y = y;
      run.length = 1;
      run.char = this.#grid.chars[this.#mix(ground)] as string;
      run.ground = ground;
    }
    this.#write(buffer, run);
  }

  #write(
    buffer: CellBuffer,
    { x, y, length, char }: Point & { length: number; char: string },
  ): void {
    if (length > 0) buffer.text(x, y, length === 1 ? char : char.repeat(length), this.#style);
  }

  /** Chooses the style, and gives the mask of the pixels that take its ink. */
  #mix(ground: number): number {
    if (ground === HIDDEN) return this.#split(PLAIN_PAPER);
    if (!this.#grid.isSolid && this.#hasColor) return this.#onGround(ground);
    const pixels = this.#pixels;
    let showsGround = false;
    let isMixed = false;
    for (let bit = 0; bit < pixels.length; bit++) {
      showsGround ||= pixels[bit] === ground;
      isMixed ||= pixels[bit] !== pixels[0];
    }
    return isMixed && !showsGround ? this.#split(ground) : this.#onGround(ground);
  }

  /** The ground stays. What stands out most from it is the ink, and much fainter pixels are left out. */
  #onGround(ground: number): number {
    const pixels = this.#pixels;
    const strengths = this.#strengths;
    let ink = ground;
    let most = -1;
    for (let bit = 0, last = ground, strength = -1; bit < pixels.length; bit++) {
      const pixel = pixels[bit] as number;
      if (pixel !== last) strength = pixel === ground ? -1 : standOut(pixel, ground);
      last = pixel;
      strengths[bit] = strength;
      if (strength <= most) continue;
      most = strength;
      ink = pixel;
    }
    this.#choose(ink, ground);
    if (!this.#hasColor && ground !== PLAIN_PAPER && ink !== PLAIN_INK && most < FAINT) return 0;
    let inked = 0;
    for (let bit = 0; bit < pixels.length; bit++)
      if ((strengths[bit] as number) >= most / 2) inked |= 1 << bit;
    return inked;
  }

  /** The brightest and the darkest colour stay, and every other pixel takes the nearer of them. */
  #split(ground: number): number {
    const pixels = this.#pixels;
    let bright = pixels[0] as number;
    let dark = bright;
    for (let bit = 1; bit < pixels.length; bit++) {
      const pixel = pixels[bit] as number;
      if (pixel === bright || pixel === dark) continue;
      if (isBrighter(pixel, bright)) bright = pixel;
      if (isBrighter(dark, pixel)) dark = pixel;
    }
    const isDarkInk = !this.#hasColor && standOut(dark, ground) > standOut(bright, ground);
    const ink = isDarkInk ? dark : bright;
    const paper = isDarkInk ? bright : dark;
    this.#choose(ink, this.#hasColor ? paper : ground);
    let inked = 0;
    for (let bit = 0; bit < pixels.length; bit++) {
      const pixel = pixels[bit] as number;
      if (pixel === ink || (pixel !== paper && distance(pixel, ink) < distance(pixel, paper)))
        inked |= 1 << bit;
    }
    return inked;
  }

  #choose(ink: number, paper: number): void {
    this.#style.fg = ink > 0xffffff ? undefined : ink;
    this.#style.bg = paper > 0xffffff ? undefined : paper;
  }
}

function brightness(color: number): number {
  return 3 * ((color >> 16) & 255) + 6 * ((color >> 8) & 255) + (color & 255);
}

/** No two colours tie, so a cell of two always has a brighter and a darker one. */
function isBrighter(a: number, b: number): boolean {
  return (brightness(a) - brightness(b) || a - b) > 0;
}

/** From 0 to 255, with each channel weighted as the eye does. */
function distance(a: number, b: number): number {
  const red = ((a >> 16) & 255) - ((b >> 16) & 255);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return Math.sqrt(0.3 * red * red + 0.6 * green * green + 0.1 * blue * blue);
}

/** A light speck catches the eye more than a dark one, so it counts double. */
function standOut(color: number, ground: number): number {
  return distance(color, ground) * (isBrighter(color, ground) ? 2 : 1);
}
