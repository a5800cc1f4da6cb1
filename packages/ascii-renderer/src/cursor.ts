import type { ByteWriter } from "./byte-writer.ts";

export const UNKNOWN = -1;

/** Tracks where a terminal's cursor is, and moves it in as few bytes as it can. */
export class Cursor {
  x = UNKNOWN;
  y = UNKNOWN;
  readonly #out: ByteWriter;
  readonly #isInline: boolean;

  /** Inline, rows are counted from the one that the cursor is on at first. */
  constructor(out: ByteWriter, isInline: boolean) {
    this.#out = out;
    this.#isInline = isInline;
    this.forget();
  }

  forget(): void {
    this.x = UNKNOWN;
    this.y = this.#isInline ? 0 : UNKNOWN;
  }

  moveTo(x: number, y: number): void {
    if (y !== this.y && !this.#isInline) {
      this.command(y + 1, x === 0 ? "H" : ";");
      if (x > 0) {
        this.#out.number(x + 1);
        this.#out.ascii("H");
      }
    } else {
      if (y !== this.y) this.command(Math.abs(y - this.y), y < this.y ? "A" : "B");
      if (this.x === UNKNOWN || x < this.x) this.command(x + 1, "G");
      else if (x > this.x) this.command(x - this.x, "C");
    }
    this.x = x;
    this.y = y;
  }

  /** Writes a control sequence with one number. */
  command(parameter: number, ending: string): void {
    this.#out.ascii("\x1b[");
    this.#out.number(parameter);
    this.#out.ascii(ending);
  }
}
