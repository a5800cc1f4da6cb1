const USUAL_MS = 10_000;
const SHORT_MS = 1000;
const FULL_EVERY = 10;

/** The time that a program gets for what is not a move: loading, work between games, and finishing. */
export class StartUpAllowance {
  readonly #givenMs: number | undefined;
  #slowestMs: number | undefined;
  #timeouts = 0;

  constructor(givenMs: number | undefined) {
    this.#givenMs = givenMs;
  }

  /** Nothing tells a slow start from a hang, so a program that has only ever timed out mostly gets less. */
  get ms(): number {
    const fullMs = this.#givenMs ?? USUAL_MS;
    const isSilent = this.#slowestMs === undefined && this.#timeouts % FULL_EVERY !== 0;
    return isSilent ? Math.min(fullMs, SHORT_MS) : fullMs;
  }

  /** Many programs never notice the end of their input, so by default it goes by what this one has needed. */
  get finishMs(): number {
    return this.#givenMs ?? SHORT_MS + 2 * (this.#slowestMs ?? 0);
  }

  answered(afterMs: number): void {
    this.#slowestMs = Math.max(this.#slowestMs ?? 0, afterMs);
  }

  timedOut(): void {
    this.#timeouts++;
  }
}
