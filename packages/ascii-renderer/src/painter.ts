import { ByteWriter } from "./byte-writer.ts";
import { CellBuffer } from "./cell-buffer.ts";
import { narrowDamage } from "./compare.ts";
import { Cursor, UNKNOWN } from "./cursor.ts";
import { afterFirstRun } from "./damage.ts";
import { findScroll } from "./find-scroll.ts";
import { glyphWidth, SPACE, WIDE_TAIL } from "./glyph.ts";
import { type OutputOptions, writeGlyph } from "./output.ts";
import { Pen } from "./pen.ts";
import { isAlwaysWide, isSettled, reachOf } from "./reach.ts";
import { scrollColumns, scrollRows } from "./scroll.ts";
import { unambiguous } from "./unambiguous.ts";

/** With fewer changed blocks than this, moving part of the screen cannot pay. */
const SCROLL_FROM_BLOCKS = 16;
/** A jump over more unchanged cells than this is shorter than writing them again. */
const MOST_RETYPED = 3;
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";

/** What the terminal can show, and where the frame is. */
export interface PainterOptions extends OutputOptions {
  /**
   * For a frame as wide as the window: when the picture has scrolled, the terminal is told to move what
   * it has, and only the rest is sent. Anything to the right of the frame would move too.
   */
  readonly scrolls?: boolean;
  /**
   * The frame starts on the cursor's row, not at the top of the screen, and its rows must be on the
   * screen. Each update leaves the cursor at the start of that row, in the terminal's own style.
   */
  readonly inline?: boolean;
}

/**
 * Turns frames into the bytes that update a terminal, sending only the cells that changed.
 * It remembers the screen, cursor and style between frames, so nothing else may write meanwhile.
 * Turn the terminal's auto-wrap off, or some terminals scroll when the last cell is written.
 */
export class Painter {
  readonly #ascii: boolean;
  readonly #ambiguousWide: boolean;
  readonly #scrolls: boolean;
  readonly #isInline: boolean;
  readonly #out = new ByteWriter();
  readonly #pen: Pen;
  readonly #cursor: Cursor;
  #shown: CellBuffer | undefined;
  #lastFrame: CellBuffer | undefined;

  /** Makes a painter that knows nothing of the screen yet. */
  constructor(options: PainterOptions = {}) {
    this.#ambiguousWide = options.ambiguousWide ?? false;
    this.#ascii = options.ascii ?? false;
    this.#scrolls = options.scrolls ?? false;
    this.#isInline = options.inline ?? false;
    this.#pen = new Pen(options.colorDepth ?? 24, this.#out);
    this.#cursor = new Cursor(this.#out, this.#isInline);
  }

  /** Makes the next frame a whole one. Call it when something else has drawn on the screen. */
  forget(): void {
    this.#shown = undefined;
  }

  /** Call it when something else has moved the cursor, and drawn nothing. */
  forgetCursor(): void {
    this.#cursor.forget();
  }

  /** Call it when something else has drawn this frame, and has left the terminal in its own style. */
  assume(frame: CellBuffer): void {
    this.#shown = new CellBuffer(frame.width, frame.height);
    this.#shown.copy(0, 0, frame);
    this.#cursor.forget();
    this.#pen.forget();
  }

  /** The text to write so that the top left of the screen shows `frame`; empty if it already does. */
  paint(frame: CellBuffer): string {
    this.#encode(frame);
    return this.#out.takeText();
  }

  /** The same as `paint`, in UTF-8, which is quicker to make and to write. The bytes are yours to keep. */
  paintBytes(frame: CellBuffer): Uint8Array {
    this.#encode(frame);
    return this.#out.takeBytes();
  }

  #encode(frame: CellBuffer): void {
    // Others write between inline frames, so each brings its own auto-wrap mode, and tidies up.
    if (this.#isInline) this.#out.ascii(WRAP_OFF);
    const { height, damage } = frame;
    const isKnown = this.#shown?.width === frame.width && this.#shown.height === height;
    const shown = (isKnown && this.#shown) || this.#startAfresh(frame);
    // Either of the two may have had another partner since they last met.
    if (damage.since !== shown || this.#lastFrame !== frame) damage.changeAll();
    damage.since = shown;
    this.#lastFrame = frame;
    if (this.#scrolls && isKnown && narrowDamage(frame, shown) >= SCROLL_FROM_BLOCKS)
      this.#scroll(frame, shown);
    const { changed } = damage;
    for (let y = 0; y < height; y++) {
      if (changed[y] === 0) continue;
      for (let blocks = changed[y] as number; blocks !== 0; blocks = afterFirstRun(blocks))
        this.#paintRun(frame, shown, y, damage.startOf(blocks), damage.endOf(blocks));
      changed[y] = 0;
    }
    if (this.#isInline) this.#tidyUp();
  }

  #startAfresh({ width, height }: CellBuffer): CellBuffer {
    this.#shown = new CellBuffer(width, height);
    this.#shown.glyphs.fill(UNKNOWN);
    this.#cursor.forget();
    this.#pen.forget();
    this.#out.ascii("\x1b[0m");
    return this.#shown;
  }

  #tidyUp(): void {
    if (this.#out.length === WRAP_OFF.length) {
      this.#out.length = 0;
      return;
    }
    this.#pen.reset();
    this.#cursor.moveTo(0, 0);
    this.#cursor.forget();
    this.#out.ascii(WRAP_ON);
  }

  #scroll(frame: CellBuffer, shown: CellBuffer): void {
    const scroll = findScroll(frame, shown);
    if (!scroll) return;
    // Some terminals fill the gap with the pen's background, and others with their own.
    this.#pen.reset();
    if ("up" in scroll) {
      scrollRows(scroll, shown, this.#cursor);
      for (let y = scroll.top; y < scroll.bottom; y++) frame.damage.changeRow(y);
    } else {
      scrollColumns(scroll, shown, this.#cursor);
      for (const y of scroll.rows) frame.damage.changeRow(y);
    }
  }

  #paintRun(frame: CellBuffer, shown: CellBuffer, y: number, left: number, end: number): void {
    const { width, glyphs, inks, papers } = frame;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
    const ascii = this.#ascii;
    const pen = this.#pen;
    const cursor = this.#cursor;
    const out = this.#out;
    for (let x = left, i = y * width + left, right = end; x < right; x++, i++) {
      const glyph = glyphs[i] as number;
      const ink = inks[i] as number;
      const paper = papers[i] as number;
      if (glyph === oldGlyphs[i] && ink === oldInks[i] && paper === oldPapers[i]) continue;
      oldGlyphs[i] = glyph;
      oldInks[i] = ink;
      oldPapers[i] = paper;
      if (glyph === WIDE_TAIL && !ascii) continue;

      if (x !== cursor.x || y !== cursor.y) this.#moveTo(frame, x, y);
      if (!pen.suits(glyph, ink, paper)) pen.change(glyph, ink, paper);
      if (isAscii(glyph)) {
        out.codePoint(glyph);
        // Plain text comes in runs, which need no more looks at the pen. After a space, its ink is unsure.
        const count = glyph === SPACE ? 0 : this.#writeRun(frame, shown, i, i + right - x);
        x += count;
        i += count;
        cursor.x = after(x, width);
      } else {
        cursor.x = after(x, width);
        const reached = Math.min(width, x + this.#writeRare(glyph, x, y));
        for (let next = x + 1; next < reached; next++) oldGlyphs[y * width + next] = UNKNOWN;
        right = Math.max(right, reached);
      }
    }
  }

  /** Writes the ASCII that follows a cell in its style, as far as it has changed. Returns how many cells that was. */
  #writeRun(
    { glyphs, inks, papers }: CellBuffer,
    shown: CellBuffer,
    start: number,
    end: number,
  ): number {
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
    const ink = inks[start] as number;
    const paper = papers[start] as number;
    const out = this.#out;
    const view = out.reserve(end - start);
    const offset = out.length - start - 1;
    let last = start;
    for (let i = start + 1; i < end && i - last <= MOST_RETYPED + 1; i++) {
      const glyph = glyphs[i] as number;
      if (inks[i] !== ink || papers[i] !== paper || !isAscii(glyph)) break;
      view.setUint8(offset + i, glyph);
      if (glyph === oldGlyphs[i] && ink === oldInks[i] && paper === oldPapers[i]) continue;
      oldGlyphs[i] = glyph;
      oldInks[i] = ink;
      oldPapers[i] = paper;
      last = i;
    }
    // What follows the last change is left out.
    out.length += last - start;
    return last - start;
  }

  /** Writes a glyph beyond ASCII. Returns how many cells it may have covered, which must be painted again. */
  #writeRare(glyph: number, x: number, y: number): number {
    const written = this.#ambiguousWide ? unambiguous(glyph) : glyph;
    if (this.#ascii || isSettled(glyph)) {
      writeGlyph(this.#out, written, this.#ascii);
      return 1;
    }
    const width = glyphWidth(glyph);
    const reach = isAlwaysWide(glyph) ? width : Math.max(width, reachOf(written));
    this.#cursor.x = UNKNOWN;
    // It may also come out narrower than its cells, so they are blanked first.
    if (reach > 1 && !isAlwaysWide(glyph)) {
      this.#out.ascii(" ".repeat(width));
      this.#cursor.moveTo(x, y);
      this.#cursor.x = UNKNOWN;
    }
    writeGlyph(this.#out, written, false);
    return reach;
  }

  #moveTo(frame: CellBuffer, x: number, y: number): void {
    const cursor = this.#cursor;
    const row = y * frame.width;
    const isAhead = y === cursor.y && cursor.x !== UNKNOWN && x > cursor.x;
    if (isAhead && this.#canRetype(frame, row + cursor.x, row + x))
      for (let i = row + cursor.x; i < row + x; i++) this.#out.codePoint(frame.glyphs[i] as number);
    else cursor.moveTo(x, y);
  }

  /** Whether writing some unchanged cells again is shorter than jumping over them. */
  #canRetype({ glyphs, inks, papers }: CellBuffer, from: number, to: number): boolean {
    if (to - from > MOST_RETYPED) return false;
    for (let i = from; i < to; i++) {
      const glyph = glyphs[i] as number;
      if (!isAscii(glyph) || !this.#pen.suits(glyph, inks[i] as number, papers[i] as number))
        return false;
    }
    return true;
  }
}

function isAscii(glyph: number): boolean {
  return glyph > WIDE_TAIL && glyph < 0x7f;
}

/** Terminals disagree on where the cursor is after the last column. */
function after(x: number, width: number): number {
  return x + 1 < width ? x + 1 : UNKNOWN;
}
