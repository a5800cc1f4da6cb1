import type { Time } from "@ballpark/rng-clock";
import { NET_LIMITS } from "./messages.ts";

const WINDOW_MS = 60_000;

/** Counts wrong codes over the last minute. The overall limit also bounds its memory. */
export class GuessLimiter {
  readonly #time: Time;
  #wrong: { readonly address: string; readonly at: number }[] = [];

  constructor(time: Time) {
    this.#time = time;
  }

  allows(address: string): boolean {
    this.#wrong = this.#wrong.filter(({ at }) => this.#time.now() - at < WINDOW_MS);
    const fromThere = this.#wrong.filter((guess) => guess.address === address);
    return (
      fromThere.length < NET_LIMITS.guessesPerAddress &&
      this.#wrong.length < NET_LIMITS.guessesInAll
    );
  }

  noteWrong(address: string): void {
    this.#wrong.push({ address, at: this.#time.now() });
  }
}
