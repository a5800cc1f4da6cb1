import type { Winner } from "@ballpark/core";
import { rounded } from "@ballpark/play/format.ts";

export interface Summary {
  readonly games: number;
  readonly wins: readonly [number, number];
  readonly draws: number;
  /** The 95% interval of the share of games that Player 1 wins. */
  readonly interval: readonly [number, number];
  readonly length: Spread;
  /** Only in a game that is played alone for a score. */
  readonly score?: Spread;
}

interface Spread {
  readonly mean: number;
  readonly min: number;
  readonly max: number;
}

const Z_95 = 1.959964;

class Measure {
  count = 0;
  #sum = 0;
  #min = Infinity;
  #max = -Infinity;

  add(value: number): void {
    this.count++;
    this.#sum += value;
    this.#min = Math.min(this.#min, value);
    this.#max = Math.max(this.#max, value);
  }

  get spread(): Spread {
    return { mean: rounded(this.#sum / this.count), min: this.#min, max: this.#max };
  }
}

/** Running totals, so that any number of games takes the same memory. */
export class Tally {
  games = 0;
  readonly #results = { 1: 0, 2: 0, draw: 0 };
  readonly #lengths = new Measure();
  readonly #scores = new Measure();

  add(winner: Winner | null, steps: number, score?: number): void {
    this.games++;
    this.#results[winner ?? "draw"]++;
    this.#lengths.add(steps);
    if (score !== undefined) this.#scores.add(score);
  }

  summary(): Summary {
    const { games } = this;
    return {
      games,
      wins: [this.#results[1], this.#results[2]],
      draws: this.#results.draw,
      interval: wilsonInterval(this.#results[1], games),
      length: this.#lengths.spread,
      ...(this.#scores.count > 0 && { score: this.#scores.spread }),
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
