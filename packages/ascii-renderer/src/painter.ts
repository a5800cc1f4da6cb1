import { CellBuffer } from "./cell-buffer.ts";
import { isSimple, WIDE_TAIL } from "./glyph.ts";
import { cellText, type OutputOptions } from "./output.ts";
import { Pen } from "./pen.ts";

const UNKNOWN = -1;

/**
 * Turns frames into the bytes that update a terminal, sending only the cells that changed.
 * It remembers the screen, cursor and style between frames, so nothing else may write meanwhile.
 * Turn the terminal's auto-wrap off, or some terminals scroll when the last cell is written.
 */
export class Painter {
  readonly #ascii: boolean;
  readonly #pen: Pen;
  #shown: CellBuffer | undefined;
  #x = UNKNOWN;
  #y = UNKNOWN;

  /** Makes a painter that knows nothing of the screen yet. */
  constructor({ colorDepth = 24, ascii = false }: OutputOptions = {}) {
    this.#ascii = ascii;
    this.#pen = new Pen(colorDepth);
  }

  /** Makes the next frame a whole one. Call it when something else has drawn on the screen. */
  forget(): void {
    this.#shown = undefined;
  }

  /** The text to write so that the top left of the screen shows `frame`; empty if it already does. */
  paint(frame: CellBuffer): string {
    const { width, height } = frame;
    let out = "";
    if (this.#shown?.width !== width || this.#shown.height !== height) {
      this.#shown = new CellBuffer(width, height);
      this.#shown.glyphs.fill(UNKNOWN);
      this.#y = UNKNOWN;
      this.#pen.reset();
      out = "\x1b[0m";
    }
    const { glyphs, inks, papers } = frame;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = this.#shown;
    for (let i = 0; i < glyphs.length; i++) {
      if (glyphs[i] === oldGlyphs[i] && inks[i] === oldInks[i] && papers[i] === oldPapers[i])
        continue;
      out += this.#write(frame, i);
      oldGlyphs[i] = glyphs[i] as number;
      oldInks[i] = inks[i] as number;
      oldPapers[i] = papers[i] as number;
    }
    return out;
  }

  #write(frame: CellBuffer, i: number): string {
    const glyph = frame.glyphs[i] as number;
    if (glyph === WIDE_TAIL && !this.#ascii) return "";
    const ink = frame.inks[i] as number;
    const paper = frame.papers[i] as number;
    const y = Math.floor(i / frame.width);
    const x = i - y * frame.width;
    let out = x === this.#x && y === this.#y ? "" : this.#moveTo(frame, x, y);
    if (!this.#pen.suits(glyph, ink, paper)) out += this.#pen.change(glyph, ink, paper);
    // Terminals disagree on the width of rare characters, and on the cursor after the last column.
    const isSure = (this.#ascii || isSimple(glyph)) && x + 1 < frame.width;
    this.#x = isSure ? x + 1 : UNKNOWN;
    this.#y = y;
    return out + cellText(glyph, this.#ascii);
  }

  #moveTo(frame: CellBuffer, x: number, y: number): string {
    if (y !== this.#y) return x === 0 ? `\x1b[${y + 1}H` : `\x1b[${y + 1};${x + 1}H`;
    if (this.#x === UNKNOWN || x < this.#x) return `\x1b[${x + 1}G`;
    const start = y * frame.width;
    return this.#retype(frame, start + this.#x, start + x) ?? `\x1b[${x - this.#x}C`;
  }

  /** Unchanged cells as text, where writing them again is shorter than jumping over them. */
  #retype({ glyphs, inks, papers }: CellBuffer, from: number, to: number): string | undefined {
    if (to - from > 3) return undefined;
    let text = "";
    for (let i = from; i < to; i++) {
      const glyph = glyphs[i] as number;
      const isOneByte = glyph > WIDE_TAIL && glyph < 0x7f;
      if (!isOneByte || !this.#pen.suits(glyph, inks[i] as number, papers[i] as number))
        return undefined;
      text += String.fromCharCode(glyph);
    }
    return text;
  }
}
