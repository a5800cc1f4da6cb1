const FULL_MS = 10_000;
const SHORT_MS = 1000;
const FULL_EVERY = 10;

/**
 * The extra time for a program's first answer. Nothing tells a slow start from a bot that hangs on its
 * first move, so after a start that timed out the next ones get little more than any has yet needed.
 */
export class StartUpAllowance {
  #slowestMs = 0;
  #timeoutsInRow = 0;

  get ms(): number {
    if (this.#timeoutsInRow % FULL_EVERY === 0) return FULL_MS;
    return Math.min(FULL_MS, SHORT_MS + 2 * this.#slowestMs);
  }

  answered(afterMs: number): void {
    this.#slowestMs = Math.max(this.#slowestMs, afterMs);
    this.#timeoutsInRow = 0;
  }

  timedOut(): void {
    this.#timeoutsInRow++;
  }
}
