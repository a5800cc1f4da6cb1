// Turns the pixels of one cell into a character and at most two colours.
import type { CellBuffer } from "./cell-buffer.ts";
import { type CellGrid, maskOf } from "./pixel-modes.ts";
import { type Color, checkedColor } from "./style.ts";

/** The terminal's own ink, which is taken to be white. It can never be a background. */
const PLAIN_INK = 0x1ffffff;
/** The terminal's own background, which is taken to be black. */
const PLAIN_PAPER = 0x1000000;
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
  readonly #style: { fg: Color | undefined; bg: Color | undefined } = {
    fg: undefined,
    bg: undefined,
  };

  constructor(grid: CellGrid, hasColor: boolean) {
    this.#grid = grid;
    this.#hasColor = hasColor;
    this.#pixels = new Int32Array(grid.across * grid.down);
  }

  /** Draws the pixels in `mask`, whose colours start at `first`, over what the cell shows. */
  draw(
    cells: CellBuffer,
    x: number,
    y: number,
    mask: number,
    colors: Int32Array,
    first: number,
  ): void {
    const pixels = this.#pixels;
    const { chars, isSolid } = this.#grid;
    // Nothing shows through a covered cell, which spares reading it.
    if (mask === chars.length - 1 && isSolid && this.#hasColor) {
      for (let bit = 0; bit < pixels.length; bit++) pixels[bit] = colors[first + bit] as number;
      cells.text(x, y, chars[this.#split(PLAIN_PAPER)] as string, this.#style);
      return;
    }
    const under = cells.cell(x, y);
    if (!under) return;
    const ground = (under.inverse ? under.fg : under.bg) ?? PLAIN_PAPER;
    const inkedBefore = maskOf(under.text, this.#grid);
    const inkBefore = pixelColor(under.inverse ? under.bg : under.fg);
    let showsGround = false;
    let isMixed = false;
    for (let bit = 0; bit < pixels.length; bit++) {
      if ((mask >> bit) & 1) pixels[bit] = colors[first + bit] as number;
      else pixels[bit] = (inkedBefore >> bit) & 1 ? inkBefore : ground;
      showsGround ||= pixels[bit] === ground;
      isMixed ||= pixels[bit] !== pixels[0];
    }
    const canSplit = isSolid || !this.#hasColor;
    const inked =
      isMixed && canSplit && !showsGround ? this.#split(ground) : this.#onGround(ground);
    cells.text(x, y, chars[inked] as string, this.#style);
  }

  /** The ground stays. What stands out most from it is the ink, and much fainter pixels are left out. */
  #onGround(ground: number): number {
    const pixels = this.#pixels;
    let ink = ground;
    let most = -1;
    for (let bit = 0; bit < pixels.length; bit++) {
      const pixel = pixels[bit] as number;
      if (pixel === ground || pixel === ink || standOut(pixel, ground) <= most) continue;
      most = standOut(pixel, ground);
      ink = pixel;
    }
    this.#choose(ink, ground);
    if (!this.#hasColor && ground !== PLAIN_PAPER && ink !== PLAIN_INK && most < FAINT) return 0;
    let inked = 0;
    for (let bit = 0; bit < pixels.length; bit++) {
      const pixel = pixels[bit] as number;
      if (pixel !== ground && (pixel === ink || standOut(pixel, ground) >= most / 2))
        inked |= 1 << bit;
    }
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
      if (pixel === ink || distance(pixel, ink) < distance(pixel, paper)) inked |= 1 << bit;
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
