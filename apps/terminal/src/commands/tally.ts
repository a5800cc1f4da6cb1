import type { Winner } from "@ballpark/core";
import { rounded } from "@ballpark/play/format.ts";

export interface Summary {
  readonly games: number;
  readonly wins: readonly [number, number];
  readonly draws: number;
  /** The 95% interval of the share of games that Player 1 wins. */
  readonly interval: readonly [number, number];
  readonly length: { readonly mean: number; readonly min: number; readonly max: number };
}

const Z_95 = 1.959964;

/** Running totals, so that any number of games takes the same memory. */
export class Tally {
  games = 0;
  readonly #results = { 1: 0, 2: 0, draw: 0 };
  #steps = 0;
  #shortest = Infinity;
  #longest = 0;

  add(winner: Winner | null, steps: number): void {
    this.games++;
    this.#results[winner ?? "draw"]++;
    this.#steps += steps;
    this.#shortest = Math.min(this.#shortest, steps);
    this.#longest = Math.max(this.#longest, steps);
  }

  summary(): Summary {
    const { games } = this;
    return {
      games,
      wins: [this.#results[1], this.#results[2]],
      draws: this.#results.draw,
      interval: wilsonInterval(this.#results[1], games),
      length: { mean: rounded(this.#steps / games), min: this.#shortest, max: this.#longest },
    };
  }
}

/** Wilson's score interval, which stays honest for few games and for shares near 0 or 1. */
function wilsonInterval(wins: number, games: number): [number, number] {
  const zz = Z_95 * Z_95;
  const middle = (wins + zz / 2) / (games + zz);
  const spread = (Z_95 * Math.sqrt((wins * (games - wins)) / games + zz / 4)) / (games + zz);
  return [rounded(middle - spread), rounded(middle + spread)];
}
