import { afterFirstRun, Damage } from "./damage.ts";
import {
  glyphsOf,
  glyphText,
  glyphWidth,
  isSimpleText,
  SPACE,
  unitAt,
  WIDE_TAIL,
} from "./glyph.ts";
import { fillRange, LONG_RUN } from "./planes.ts";
import { type Color, packColor, packInk, SHOWN_ON_SPACE, type Style, unpackCell } from "./style.ts";
import { textWidth } from "./text.ts";

/** A rectangle of cells, from its top left corner. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What one cell shows. The second cell of a wide character has the empty text. */
export interface Cell extends Style {
  readonly text: string;
}

const PLAIN: Style = {};

/** A grid of styled cells to draw on. Places are rounded down, and what falls outside is cut off. */
export class CellBuffer {
  /** Columns. */
  readonly width: number;
  /** Rows. */
  readonly height: number;
  /** @internal */
  readonly glyphs: Int32Array;
  /** @internal */
  readonly inks: Int32Array;
  /** @internal */
  readonly papers: Int32Array;
  /** @internal */
  readonly damage: Damage;
  /** The background of every cell that has not been drawn on. */
  #blankPaper = 0;
  #clip: { left: number; top: number; right: number; bottom: number };

  /** Makes a blank buffer. */
  constructor(width: number, height: number) {
    if (![width, height].every((size) => Number.isInteger(size) && size >= 0)) {
      throw new RangeError(`A buffer's size must be whole numbers, not ${width} by ${height}`);
    }
    this.width = width;
    this.height = height;
    this.glyphs = new Int32Array(width * height).fill(SPACE);
    this.inks = new Int32Array(width * height);
    this.papers = new Int32Array(width * height);
    this.damage = new Damage(width, height);
    this.#clip = { left: 0, top: 0, right: width, bottom: height };
  }

  /** A buffer just big enough for these lines. */
  static fromLines(lines: readonly string[]): CellBuffer {
    const buffer = new CellBuffer(Math.max(0, ...lines.map(textWidth)), lines.length);
    for (const [y, line] of lines.entries()) buffer.text(0, y, line);
    return buffer;
  }

  /** Blanks every cell, to a background colour or to the terminal's own. */
  clear(bg?: Color): void {
    const paper = packColor(bg);
    const { glyphs, inks, papers, width, height, damage } = this;
    const { drawn, changed } = damage;
    if (paper !== this.#blankPaper) {
      this.#blankPaper = paper;
      papers.fill(paper);
      damage.changeAll();
    }
    for (let y = 0, row = 0; y < height; y++, row += width) {
      for (let blocks = drawn[y] as number; blocks !== 0; blocks = afterFirstRun(blocks)) {
        const [start, end] = [row + damage.startOf(blocks), row + damage.endOf(blocks)];
        fillRange(glyphs, SPACE, start, end);
        fillRange(inks, 0, start, end);
        fillRange(papers, paper, start, end);
      }
      changed[y] = (changed[y] as number) | (drawn[y] as number);
      drawn[y] = 0;
    }
  }

  /** Writes one line of text, and returns the column after it. Control characters show as `�`. */
  text(x: number, y: number, text: string, style: Style = PLAIN): number {
    const ink = packInk(style);
    const paper = packColor(style.bg);
    const row = Math.floor(y);
    let column = Math.floor(x);
    if (isSimpleText(text)) {
      this.#putSimple(column, row, text, ink, paper);
      return column + text.length;
    }
    for (const glyph of glyphsOf(text)) {
      if (glyphWidth(glyph) === 1) this.#put(column++, row, glyph, ink, paper);
      else column = this.#putWide(column, row, glyph, ink, paper);
    }
    return column;
  }

  /** Fills a rectangle with one narrow character. */
  fill(rect: Rect, char = " ", style: Style = PLAIN): void {
    const [glyph, extra] = glyphsOf(char);
    if (glyph === undefined || extra !== undefined || glyphWidth(glyph) !== 1) {
      throw new RangeError(`Cannot fill with ${JSON.stringify(char)}: it must be one cell wide`);
    }
    const { left, top, right, bottom } = this.#within(rect);
    const ink = packInk(style);
    const paper = packColor(style.bg);
    if (!(left < right)) return;
    const { glyphs, inks, papers, width } = this;
    for (let y = top; y < bottom; y++) {
      this.#vacate(y, left, right);
      for (let i = y * width + left; i < y * width + right; i++) {
        glyphs[i] = glyph;
        inks[i] = ink;
        if (paper !== 0) papers[i] = paper;
      }
    }
  }

  /** Copies every cell of another buffer, whose top left corner goes to `x`, `y`. */
  copy(x: number, y: number, buffer: CellBuffer): void {
    const source = buffer === this ? snapshotOf(buffer) : buffer;
    const [originX, originY] = [Math.floor(x), Math.floor(y)];
    const { left, top, right, bottom } = this.#within({
      x,
      y,
      width: source.width,
      height: source.height,
    });
    if (!(left < right)) return;
    for (let row = top; row < bottom; row++) {
      const from = (row - originY) * source.width + left - originX;
      const end = from + right - left;
      const to = row * this.width + left;
      this.#vacate(row, left, right);
      this.glyphs.set(source.glyphs.subarray(from, end), to);
      this.inks.set(source.inks.subarray(from, end), to);
      this.papers.set(source.papers.subarray(from, end), to);
      // A wide character that the edge cuts in two is left out.
      if (source.glyphs[from] === WIDE_TAIL) this.glyphs[to] = SPACE;
      if (source.glyphs[end] === WIDE_TAIL) this.glyphs[to + right - left - 1] = SPACE;
    }
  }

  /**
   * Draws another buffer over this one. Where that has no background, this one's shows through, and so
   * does its text behind a plain space.
   */
  overlay(x: number, y: number, buffer: CellBuffer): void {
    const { glyphs, inks, papers, width, height } = buffer === this ? snapshotOf(buffer) : buffer;
    const [originX, originY] = [Math.floor(x), Math.floor(y)];
    const { left, top, right, bottom } = this.#within({ x, y, width, height });
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const i = (row - originY) * width + column - originX;
        const [glyph, ink, paper] = [glyphs[i] as number, inks[i] as number, papers[i] as number];
        if (glyph === SPACE && paper === 0 && !(ink & SHOWN_ON_SPACE)) continue;
        if (glyphs[i + 1] === WIDE_TAIL) this.#putWide(column++, row, glyph, ink, paper);
        else this.#put(column, row, glyph === WIDE_TAIL ? SPACE : glyph, ink, paper);
      }
    }
  }

  /** Runs `draw` with everything outside a rectangle cut off. Clips nest. */
  clip(rect: Rect, draw: () => void): void {
    const outer = this.#clip;
    this.#clip = this.#within(rect);
    try {
      draw();
    } finally {
      this.#clip = outer;
    }
  }

  /** The cells of a rectangle that can be drawn on just now, or `undefined` if there are none. */
  visible(rect: Rect): Rect | undefined {
    const { left, top, right, bottom } = this.#within(rect);
    if (!(left < right && top < bottom)) return undefined;
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** What a cell shows, or `undefined` outside the buffer. */
  cell(x: number, y: number): Cell | undefined {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) return undefined;
    const i = Math.floor(y) * this.width + Math.floor(x);
    const text = glyphText(this.glyphs[i] as number);
    return unpackCell(text, this.inks[i] as number, this.papers[i] as number);
  }

  /** The text of every row, without styles. */
  lines(): string[] {
    const { glyphs, width, height } = this;
    return Array.from({ length: height }, (_, y) => {
      let line = "";
      for (let i = y * width; i < (y + 1) * width; i++) line += glyphText(glyphs[i] as number);
      return line;
    });
  }

  #within({ x, y, width, height }: Rect): {
    left: number;
    top: number;
    right: number;
    bottom: number;
  } {
    const clip = this.#clip;
    return {
      left: Math.max(clip.left, Math.floor(x)),
      top: Math.max(clip.top, Math.floor(y)),
      right: Math.min(clip.right, Math.floor(x) + Math.floor(width)),
      bottom: Math.min(clip.bottom, Math.floor(y) + Math.floor(height)),
    };
  }

  /** With one cell to a code unit, the text is clipped once, and only its ends can split a wide character. */
  #putSimple(x: number, y: number, text: string, ink: number, paper: number): void {
    const clip = this.#clip;
    const left = Math.max(clip.left, x);
    const right = Math.min(clip.right, x + text.length);
    if (!(left < right && y >= clip.top && y < clip.bottom)) return;
    const row = y * this.width;
    this.#vacate(y, left, right);
    const { glyphs, inks, papers } = this;
    const start = row + left;
    const end = row + right;
    const offset = row + x;
    if (end - start > LONG_RUN) {
      for (let i = start; i < end; i++) glyphs[i] = unitAt(text, i - offset);
      inks.fill(ink, start, end);
      if (paper !== 0) papers.fill(paper, start, end);
      return;
    }
    for (let i = start; i < end; i++) {
      glyphs[i] = unitAt(text, i - offset);
      inks[i] = ink;
      if (paper !== 0) papers[i] = paper;
    }
  }

  /** Readies part of a row for drawing. Covering half of a wide character blanks its other half, as a terminal does. */
  #vacate(y: number, left: number, right: number): void {
    const { glyphs } = this;
    const row = y * this.width;
    if (glyphs[row + left] === WIDE_TAIL) glyphs[row + left - 1] = SPACE;
    if (right < this.width && glyphs[row + right] === WIDE_TAIL) glyphs[row + right] = SPACE;
    this.damage.add(y, left, right);
  }

  #put(x: number, y: number, glyph: number, ink: number, paper: number): boolean {
    const clip = this.#clip;
    if (!(x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom)) return false;
    const i = y * this.width + x;
    this.#vacate(y, x, x + 1);
    this.glyphs[i] = glyph;
    this.inks[i] = ink;
    if (paper !== 0) this.papers[i] = paper;
    return true;
  }

  #putWide(x: number, y: number, glyph: number, ink: number, paper: number): number {
    const hasHead = this.#put(x, y, SPACE, ink, paper);
    const hasTail = this.#put(x + 1, y, SPACE, ink, paper);
    if (hasHead && hasTail) {
      const i = y * this.width + x;
      this.glyphs[i] = glyph;
      this.glyphs[i + 1] = WIDE_TAIL;
      this.papers[i + 1] = this.papers[i] as number;
    }
    return x + 2;
  }
}

function snapshotOf(buffer: CellBuffer): CellBuffer {
  const snapshot = new CellBuffer(buffer.width, buffer.height);
  snapshot.copy(0, 0, buffer);
  return snapshot;
}
