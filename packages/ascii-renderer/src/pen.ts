import type { ByteWriter } from "./byte-writer.ts";
import { type ColorDepth, nearestOf16, nearestOf256 } from "./color.ts";
import { SPACE } from "./glyph.ts";
import {
  BOLD,
  COLOR_BITS,
  DIM,
  INVERSE,
  ITALIC,
  SHOWN_ON_SPACE,
  STRIKETHROUGH,
  UNDERLINE,
} from "./style.ts";

const ATTRIBUTES = [
  [BOLD, 1],
  [DIM, 2],
  [ITALIC, 3],
  [UNDERLINE, 4],
  [INVERSE, 7],
  [STRIKETHROUGH, 9],
] as const;
const ESCAPE_BRACKET = 0x1b5b;
const LETTER_M = 0x6d;
/** In bytes: a reset, every attribute and two 24-bit colours, and some to spare. */
const LONGEST_SEQUENCE = 64;
/** The terminal's own colour. */
const OWN = -1;

/** For each number to 255, a semicolon and its digits as one word, and how many bytes of it they fill. */
const PARAMETERS = Int32Array.from({ length: 256 }, (_, n) =>
  [...`;${n}`].reduceRight((word, char) => (word << 8) | char.charCodeAt(0), 0),
);
const SIZES = Uint8Array.from({ length: 256 }, (_, n) => `;${n}`.length);

/** Tracks the style that a terminal is writing in, and changes it in as few bytes as it can. */
export class Pen {
  readonly #depth: ColorDepth;
  readonly #out: ByteWriter;
  #ink = 0;
  #paper = 0;
  /** The colours that the terminal has for those two, at its depth. */
  #fg = OWN;
  #bg = OWN;

  constructor(depth: ColorDepth, out: ByteWriter) {
    this.#out = out;
    this.#depth = depth;
  }

  /** Whether a cell can be written with no change of style. A plain space shows no ink. */
  suits(glyph: number, ink: number, paper: number): boolean {
    if (paper !== this.#paper) return false;
    return ink === this.#ink || isBlank(glyph, ink | this.#ink);
  }

  /** Writes the sequence that makes the pen suit a cell. */
  change(glyph: number, wantedInk: number, paper: number): void {
    const ink = isBlank(glyph, wantedInk | this.#ink) ? this.#ink : wantedInk;
    const depth = this.#depth;
    const out = this.#out;
    const view = out.reserve(LONGEST_SEQUENCE);
    const start = out.length;
    let at = start + 1;
    if ((ink ^ this.#ink) & ~COLOR_BITS) at = this.#changeAttributes(view, at, ink);
    if (ink !== this.#ink) {
      const fg = colorAt(depth, ink & COLOR_BITS);
      if (fg !== this.#fg) at = writeColor(view, at, 30, fg, depth);
      this.#fg = fg;
      this.#ink = ink;
    }
    if (paper !== this.#paper) {
      const bg = colorAt(depth, paper);
      if (bg !== this.#bg) at = writeColor(view, at, 40, bg, depth);
      this.#bg = bg;
      this.#paper = paper;
    }
    if (at === start + 1) return;
    // The bracket takes the place of the first semicolon.
    view.setUint16(start, ESCAPE_BRACKET);
    view.setUint8(at, LETTER_M);
    out.length = at + 1;
  }

  /** Goes back to the terminal's own style, if the pen has left it. */
  reset(): void {
    if (this.#ink & ~COLOR_BITS || this.#fg !== OWN || this.#bg !== OWN) this.#out.ascii("\x1b[0m");
    this.forget();
  }

  /** Takes it that the terminal is back in its own style. */
  forget(): void {
    this.#ink = 0;
    this.#paper = 0;
    this.#fg = OWN;
    this.#bg = OWN;
  }

  #changeAttributes(view: DataView, start: number, ink: number): number {
    let at = start;
    if (this.#ink & ~ink & ~COLOR_BITS) {
      this.forget();
      at = write(view, at, 0);
    }
    for (const [bit, code] of ATTRIBUTES) if (ink & ~this.#ink & bit) at = write(view, at, code);
    return at;
  }
}

function isBlank(glyph: number, ink: number): boolean {
  return glyph === SPACE && !(ink & SHOWN_ON_SPACE);
}

function colorAt(depth: ColorDepth, word: number): number {
  if (word === 0 || depth === 1) return OWN;
  const color = word & 0xffffff;
  if (depth === 24) return color;
  return depth === 8 ? nearestOf256(color) : nearestOf16(color);
}

function writeColor(
  view: DataView,
  start: number,
  base: 30 | 40,
  color: number,
  depth: ColorDepth,
): number {
  if (color === OWN) return write(view, start, base + 9);
  if (depth !== 24 && depth !== 8) return write(view, start, base + (color < 8 ? 0 : 52) + color);
  let at = write(view, start, base + 8);
  at = write(view, at, depth === 24 ? 2 : 5);
  if (depth === 24) at = write(view, write(view, at, color >> 16), (color >> 8) & 255);
  return write(view, at, color & 255);
}

/** Writes a parameter, and returns where the next one goes. */
function write(view: DataView, at: number, parameter: number): number {
  view.setInt32(at, PARAMETERS[parameter] as number, true);
  return at + (SIZES[parameter] as number);
}
