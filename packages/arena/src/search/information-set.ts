import type { Random } from "@ballpark/rng-clock";
import { bestOf } from "./branch.ts";

const CURIOSITY = 0.25;
/** After so many tries of an input, they count for as much as the playouts that had it later on. */
const TRUSTED = 100;

interface Option<Input> {
  readonly input: Input;
  tries: number;
  total: number;
  /** The same for playouts that had it here or at any later turn (all moves as first). */
  uses: number;
  usesTotal: number;
}

/** All the states that look alike to a seat that acts in them. It must choose in the same way in each. */
export class InformationSet<Input extends string> {
  readonly #options: Option<Input>[];
  readonly #random: Random;
  /** Every input that it has tried, as often as it has. */
  readonly #tried: Input[] = [];

  constructor(legal: readonly Input[], random: Random) {
    this.#options = random
      .shuffle(legal)
      .map((input) => ({ input, tries: 0, total: 0, uses: 0, usesTotal: 0 }));
    this.#random = random;
  }

  /** The input to try next: each once, then by upper confidence bounds. */
  explore(spread: number): Input {
    const doubt = CURIOSITY * spread * Math.sqrt(Math.sqrt(this.#tried.length + 1));
    return this.#most((option) => worthOf(option) + doubt / Math.sqrt(option.tries));
  }

  /** Takes in what a playout was worth to the seat, with the inputs that it played from here on. */
  learn(first: Input, played: ReadonlySet<Input>, worth: number): void {
    this.#tried.push(first);
    for (const option of this.#options) {
      if (!played.has(option.input)) continue;
      option.uses++;
      option.usesTotal += worth;
      if (option.input !== first) continue;
      option.tries++;
      option.total += worth;
    }
  }

  /** An input as often as it was tried, but for the first blind tries. Replies to each other's mix tend to a balance. */
  mix(): Input {
    const { length } = this.#tried;
    if (length === 0) return this.#random.pick(this.#options).input;
    return this.#tried[this.#random.int(Math.floor(length / 8), length - 1)] as Input;
  }

  best(): Input {
    return this.#most(worthOf);
  }

  #most(hope: (option: Option<Input>) => number): Input {
    return bestOf(this.#options, hope).input;
  }
}

/** Hidden things make a playout say little, so an input's few tries lean on its many uses. */
function worthOf({ tries, total, uses, usesTotal }: Option<string>): number {
  return (total + (TRUSTED * usesTotal) / (uses || 1)) / (tries + TRUSTED);
}
