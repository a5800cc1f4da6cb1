import { unitAt } from "./glyph.ts";

/** Code units become arguments of one call, so their number must stay far below the stack's limit. */
const CHUNK_LENGTH = 1024;
const ZERO = 0x30;

/** Builds a string from very small pieces, several times faster than adding them to one another. */
export class TextBuilder {
  readonly #units: number[] = [];
  #length = 0;
  #text = "";

  /** Adds one UTF-16 code unit. */
  unit(code: number): void {
    this.#units[this.#length++] = code;
    if (this.#length === CHUNK_LENGTH) this.#flush();
  }

  text(text: string): void {
    const { length } = text;
    for (let i = 0; i < length; i++) this.unit(unitAt(text, i));
  }

  /** Adds a whole number that is not negative. */
  number(value: number): void {
    if (value >= 10) this.number(Math.floor(value / 10));
    this.unit(ZERO + (value % 10));
  }

  /** Returns what has been added, and starts again. */
  take(): string {
    this.#flush();
    const text = this.#text;
    this.#text = "";
    return text;
  }

  #flush(): void {
    const units = this.#length === CHUNK_LENGTH ? this.#units : this.#units.slice(0, this.#length);
    this.#text += String.fromCharCode(...units);
    this.#length = 0;
  }
}
