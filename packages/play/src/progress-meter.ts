import type { Platform } from "@ballpark/platform";
import { percent } from "./format.ts";

/** Shows on standard error how far a long run is. A short one prints nothing. */
export class ProgressMeter {
  readonly #platform: Pick<Platform, "printer" | "time">;
  readonly #total: number;
  readonly #things: string;
  #dueAt: number;

  constructor(platform: Pick<Platform, "printer" | "time">, total: number, things = "games") {
    this.#platform = platform;
    this.#total = total;
    this.#things = things;
    this.#dueAt = platform.time.now() + 1000;
  }

  /** `details` is only called when a line is due. */
  show(done: number, details?: () => string): void {
    const { printer, time } = this.#platform;
    const now = time.now();
    if (now < this.#dueAt) return;
    const count = `${done} of ${this.#total} ${this.#things} (${percent(done / this.#total)})`;
    printer.status(details ? `${count}: ${details()}` : count);
    // A log gets a line now and then; a terminal has one line rewritten.
    const pauseMs = printer.isStatusRewritten ? 200 : 5000;
    // The ratings of many bots are slow to work out, and must not take over.
    this.#dueAt = now + Math.max(pauseMs, 20 * (time.now() - now));
  }

  clear(): void {
    this.#platform.printer.clearStatus();
  }
}
