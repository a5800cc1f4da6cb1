import { CellBuffer } from "./cell-buffer.ts";
import { isSimple, WIDE_TAIL } from "./glyph.ts";
import { type OutputOptions, writeGlyph } from "./output.ts";
import { Pen } from "./pen.ts";
import { TextBuilder } from "./text-builder.ts";
import { unambiguous } from "./unambiguous.ts";

const UNKNOWN = -1;

/**
 * Turns frames into the bytes that update a terminal, sending only the cells that changed.
 * It remembers the screen, cursor and style between frames, so nothing else may write meanwhile.
 * Turn the terminal's auto-wrap off, or some terminals scroll when the last cell is written.
 */
export class Painter {
  readonly #ascii: boolean;
  readonly #ambiguousWide: boolean;
  readonly #out = new TextBuilder();
  readonly #pen: Pen;
  #shown: CellBuffer | undefined;
  #lastFrame: CellBuffer | undefined;
  #x = UNKNOWN;
  #y = UNKNOWN;

  /** Makes a painter that knows nothing of the screen yet. */
  constructor({ colorDepth = 24, ascii = false, ambiguousWide = false }: OutputOptions = {}) {
    this.#ambiguousWide = ambiguousWide;
    this.#ascii = ascii;
    this.#pen = new Pen(colorDepth, this.#out);
  }

  /** Makes the next frame a whole one. Call it when something else has drawn on the screen. */
  forget(): void {
    this.#shown = undefined;
  }

  /** Call it when something else has moved the cursor, and drawn nothing. */
  forgetCursor(): void {
    this.#y = UNKNOWN;
  }

  /** The text to write so that the top left of the screen shows `frame`; empty if it already does. */
  paint(frame: CellBuffer): string {
    const { width, height, damage } = frame;
    if (this.#shown?.width !== width || this.#shown.height !== height) {
      this.#shown = new CellBuffer(width, height);
      this.#shown.glyphs.fill(UNKNOWN);
      this.#y = UNKNOWN;
      this.#pen.forget();
      this.#out.text("\x1b[0m");
    }
    const shown = this.#shown;
    // Either of the two may have had another partner since they last met.
    if (damage.since !== shown || this.#lastFrame !== frame) damage.addAll();
    damage.since = shown;
    this.#lastFrame = frame;
    const { lefts, rights } = damage;
    for (let y = 0; y < height; y++) {
      if (rights[y] === 0) continue;
      this.#paintRow(frame, shown, y, lefts[y] as number, rights[y] as number);
      damage.clearRow(y);
    }
    return this.#out.take();
  }

  #paintRow(frame: CellBuffer, shown: CellBuffer, y: number, left: number, right: number): void {
    const { width, glyphs, inks, papers } = frame;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
    const ascii = this.#ascii;
    const ambiguousWide = this.#ambiguousWide;
    const pen = this.#pen;
    const out = this.#out;
    for (let x = left, i = y * width + left; x < right; x++, i++) {
      const glyph = glyphs[i] as number;
      const ink = inks[i] as number;
      const paper = papers[i] as number;
      if (glyph === oldGlyphs[i] && ink === oldInks[i] && paper === oldPapers[i]) continue;
      oldGlyphs[i] = glyph;
      oldInks[i] = ink;
      oldPapers[i] = paper;
      if (glyph === WIDE_TAIL && !ascii) continue;

      if (x !== this.#x || y !== this.#y) this.#moveTo(frame, x, y);
      if (!pen.suits(glyph, ink, paper)) pen.change(glyph, ink, paper);
      writeGlyph(out, ambiguousWide ? unambiguous(glyph) : glyph, ascii);
      // Terminals disagree on the width of rare characters, and on the cursor after the last column.
      this.#x = (ascii || isSimple(glyph)) && x + 1 < width ? x + 1 : UNKNOWN;
    }
  }

  #moveTo(frame: CellBuffer, x: number, y: number): void {
    const row = y * frame.width;
    if (y !== this.#y) {
      this.#command(y + 1, x === 0 ? "H" : ";");
      if (x > 0) {
        this.#out.number(x + 1);
        this.#out.text("H");
      }
      this.#y = y;
    } else if (this.#x === UNKNOWN || x < this.#x) {
      this.#command(x + 1, "G");
    } else if (this.#canRetype(frame, row + this.#x, row + x)) {
      for (let i = row + this.#x; i < row + x; i++) this.#out.unit(frame.glyphs[i] as number);
    } else {
      this.#command(x - this.#x, "C");
    }
  }

  #command(parameter: number, ending: string): void {
    this.#out.text("\x1b[");
    this.#out.number(parameter);
    this.#out.text(ending);
  }

  /** Whether writing some unchanged cells again is shorter than jumping over them. */
  #canRetype({ glyphs, inks, papers }: CellBuffer, from: number, to: number): boolean {
    if (to - from > 3) return false;
    for (let i = from; i < to; i++) {
      const glyph = glyphs[i] as number;
      const isOneByte = glyph > WIDE_TAIL && glyph < 0x7f;
      if (!isOneByte || !this.#pen.suits(glyph, inks[i] as number, papers[i] as number))
        return false;
    }
    return true;
  }
}
