import type { LineInput } from "../line-input.ts";
import { nextChange, Observable } from "../observable.ts";

/** Input for plain play that a test types. */
export class MemoryLines extends Observable implements LineInput {
  isTyped = false;
  readonly #waiting: string[] = [];
  #isClosed = false;

  type(...lines: readonly string[]): void {
    this.#waiting.push(...lines);
    this.changed();
  }

  async *read(): AsyncGenerator<string> {
    while (this.#waiting.length > 0 || !this.#isClosed) {
      const line = this.#waiting.shift();
      if (line === undefined) await nextChange(this);
      else yield line;
    }
  }

  close(): void {
    this.#isClosed = true;
    this.changed();
  }
}
