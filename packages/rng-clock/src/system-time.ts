import type { Time } from "./time.ts";

// Browsers and Node both have these. Naming them here keeps their types out of the package.
declare const performance: { now(): number };
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** A smaller jump of the calendar is taken for a correction of it, not for sleep. */
const SLEEP_MS = 2000;

/** The machine's time. It never runs backwards, and it includes sleep, so that games notice it. */
export class SystemTime implements Time {
  #lastSkew = Date.now() - performance.now();
  #sleptMs = 0;

  /** Milliseconds since the program began. */
  now(): number {
    const awakeMs = performance.now();
    // On Linux the monotonic clock stops during sleep, while the calendar goes on.
    const skew = Date.now() - awakeMs;
    if (skew - this.#lastSkew > SLEEP_MS) this.#sleptMs += skew - this.#lastSkew;
    this.#lastSkew = skew;
    return awakeMs + this.#sleptMs;
  }

  /** Calls back once after `ms` milliseconds. Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  }
}
