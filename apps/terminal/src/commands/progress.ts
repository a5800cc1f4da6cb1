import { percent } from "@ballpark/play/format.ts";

/** Shows on standard error how far a long run is. A short one prints nothing. */
export class Progress {
  readonly #total: number;
  #dueAt = performance.now() + 1000;
  #needsClearing = false;

  constructor(total: number) {
    this.#total = total;
  }

  show(done: number): void {
    const now = performance.now();
    if (now < this.#dueAt) return;
    const line = `${done} of ${this.#total} games (${percent(done / this.#total)})`;
    this.#needsClearing = process.stderr.isTTY && process.env.TERM !== "dumb";
    // A log gets a line now and then; a terminal has one line rewritten.
    process.stderr.write(this.#needsClearing ? `\r${line}` : `${line}\n`);
    this.#dueAt = now + (this.#needsClearing ? 200 : 5000);
  }

  clear(): void {
    if (this.#needsClearing) process.stderr.write("\r\x1b[K");
  }
}
