import { type ColorDepth, channels, nearestOf16, nearestOf256 } from "./color.ts";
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
  unpackColor,
} from "./style.ts";
import type { TextBuilder } from "./text-builder.ts";

const ATTRIBUTES = [
  [BOLD, "1"],
  [DIM, "2"],
  [ITALIC, "3"],
  [UNDERLINE, "4"],
  [INVERSE, "7"],
  [STRIKETHROUGH, "9"],
] as const;
const ESCAPE = 0x1b;
const BRACKET = 0x5b;
const SEMICOLON = 0x3b;
const LETTER_M = 0x6d;
const MAX_REMEMBERED_COLORS = 4096;

/** Tracks the style that a terminal is writing in, and changes it in as few bytes as it can. */
export class Pen {
  readonly #depth: ColorDepth;
  readonly #out: TextBuilder;
  readonly #inkCodes = new Map<number, string>();
  readonly #paperCodes = new Map<number, string>();
  #ink = 0;
  #paper = 0;
  #inkCode = "39";
  #paperCode = "49";
  #isInSequence = false;

  constructor(depth: ColorDepth, out: TextBuilder) {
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
    if (this.#ink & ~ink & ~COLOR_BITS) {
      this.forget();
      this.#write("0");
    }
    const added = ink & ~this.#ink & ~COLOR_BITS;
    if (added) for (const [bit, code] of ATTRIBUTES) if (added & bit) this.#write(code);

    if (ink !== this.#ink) {
      const code = this.#code(this.#inkCodes, ink & COLOR_BITS, 30);
      if (code !== this.#inkCode) this.#write(code);
      this.#inkCode = code;
      this.#ink = ink;
    }
    if (paper !== this.#paper) {
      const code = this.#code(this.#paperCodes, paper, 40);
      if (code !== this.#paperCode) this.#write(code);
      this.#paperCode = code;
      this.#paper = paper;
    }
    if (this.#isInSequence) this.#out.unit(LETTER_M);
    this.#isInSequence = false;
  }

  /** Goes back to the terminal's own style, if the pen has left it. */
  reset(): void {
    const isPlain =
      !(this.#ink & ~COLOR_BITS) && this.#inkCode === "39" && this.#paperCode === "49";
    if (!isPlain) this.#out.text("\x1b[0m");
    this.forget();
  }

  /** Takes it that the terminal is back in its own style. */
  forget(): void {
    this.#ink = 0;
    this.#paper = 0;
    this.#inkCode = "39";
    this.#paperCode = "49";
  }

  #write(code: string): void {
    if (!this.#isInSequence) this.#out.unit(ESCAPE);
    this.#out.unit(this.#isInSequence ? SEMICOLON : BRACKET);
    this.#out.text(code);
    this.#isInSequence = true;
  }

  #code(known: Map<number, string>, word: number, base: 30 | 40): string {
    let code = known.get(word);
    if (code === undefined) {
      if (known.size >= MAX_REMEMBERED_COLORS) known.clear();
      code = colorCode(word, base, this.#depth);
      known.set(word, code);
    }
    return code;
  }
}

function isBlank(glyph: number, ink: number): boolean {
  return glyph === SPACE && !(ink & SHOWN_ON_SPACE);
}

function colorCode(word: number, base: 30 | 40, depth: ColorDepth): string {
  const color = unpackColor(word);
  if (color === undefined || depth === 1) return `${base + 9}`;
  if (depth === 24) return `${base + 8};2;${channels(color).join(";")}`;
  if (depth === 8) return `${base + 8};5;${nearestOf256(color)}`;
  const index = nearestOf16(color);
  return `${index < 8 ? base + index : base + 52 + index}`;
}
