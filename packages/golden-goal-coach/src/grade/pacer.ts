import { type Platform, yieldToEvents } from "@ballpark/platform";
import { ProgressMeter } from "@ballpark/play";

/** Lets long work be interrupted and watched. */
export interface Pacer {
  /** Called often. It gives a promise when it is time to let other things happen. */
  rest(): Promise<void> | undefined;
  /** How far the asking is. The total grows if the answers turn out to vary. */
  show(unit: "positions" | "answers", done: number, total: number): void;
}

/** The longest that Ctrl+C has to wait. */
const SLICE_MS = 20;

/** Rests by the platform's clock, and shows progress as it does. */
export class PlatformPacer implements Pacer {
  readonly #platform: Platform;
  #progress: ProgressMeter | undefined;
  #total = 0;
  #done = 0;
  #doneAtRest = 0;
  #restAt = 0;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  show(unit: string, done: number, total: number): void {
    if (total !== this.#total) this.#progress = new ProgressMeter(this.#platform, total, unit);
    this.#total = total;
    this.#done = done;
  }

  rest(): Promise<void> | undefined {
    const now = this.#platform.time.now();
    if (now < this.#restAt) return undefined;
    this.#restAt = now + SLICE_MS;
    this.#progress?.show(this.#done, this.#done === this.#doneAtRest ? () => "solving" : undefined);
    this.#doneAtRest = this.#done;
    return yieldToEvents(this.#platform);
  }

  clear(): void {
    this.#progress?.clear();
  }
}
