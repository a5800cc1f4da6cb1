import { unitAt } from "./glyph.ts";

// Browsers and Node both have this. Naming it here keeps their types out of the package.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const ZERO = 0x30;

/** Collects UTF-8 in a buffer that it uses again for each frame. */
export class ByteWriter {
  /** How many bytes have been written. */
  length = 0;
  #bytes = new Uint8Array(1024);
  #view = new DataView(this.#bytes.buffer);

  /** The buffer, with room for so many more bytes. Whoever writes to it sets `length` afterwards. */
  reserve(count: number): DataView {
    if (this.length + count > this.#bytes.length) this.#grow(count);
    return this.#view;
  }

  codePoint(code: number): void {
    const view = this.reserve(4);
    const at = this.length;
    if (code < 0x80) {
      view.setUint8(at, code);
      this.length = at + 1;
      return;
    }
    // The first byte starts with a one for each byte. The others start with 10, and hold six bits.
    const size = code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    const sixes =
      (code & 0x3f) | ((code & 0xfc0) << 2) | ((code & 0x3f000) << 4) | ((code & 0x1c0000) << 6);
    view.setInt32(at, (sixes << (32 - 8 * size)) | (-1 << (32 - size)) | 0x808080);
    this.length = at + size;
  }

  text(text: string): void {
    for (const char of text) this.codePoint(char.codePointAt(0) as number);
  }

  ascii(text: string): void {
    const { length } = text;
    const view = this.reserve(length);
    for (let i = 0; i < length; i++) view.setUint8(this.length++, unitAt(text, i));
  }

  /** Adds the digits of a whole number that is not negative. */
  number(value: number): void {
    if (value >= 10) this.number(Math.floor(value / 10));
    this.codePoint(ZERO + (value % 10));
  }

  /** Returns a copy of what has been written, and starts again. */
  takeBytes(): Uint8Array {
    const bytes = this.#bytes.slice(0, this.length);
    this.length = 0;
    return bytes;
  }

  /** Returns what has been written, and starts again. */
  takeText(): string {
    const text = new TextDecoder().decode(this.#bytes.subarray(0, this.length));
    this.length = 0;
    return text;
  }

  #grow(count: number): void {
    const bytes = new Uint8Array(2 * (this.length + count));
    bytes.set(this.#bytes);
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer);
  }
}
