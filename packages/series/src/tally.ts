import { Evidence, scoreOf, sequentialTest } from "@ballpark/arena";
import { rounded, share } from "@ballpark/play";
import type { GameResult } from "./series.ts";

/** Figures come in the order of the bots, whichever seats they had. */
export interface Summary {
  readonly games: number;
  readonly wins: readonly [number, number];
  readonly draws: number;
  /** The 95% interval of the share of games that Player 1 wins. */
  readonly interval: readonly [number, number];
  readonly length: Spread;
  /** Player 1's share of the points, with a draw as half. */
  readonly score: number;
  readonly scoreInterval: readonly number[];
  /** How many of the draws were called at the step limit. */
  readonly cutOff: number;
  /** How many games only repeat others, and so narrow no interval. */
  readonly repeats: number;
  /** Only in a game that is played alone for a score. */
  readonly points?: Spread;
  readonly sprt?: TestSummary;
}

export interface TestSummary extends ReturnType<typeof sequentialTest> {
  readonly elo: number;
}

interface Spread {
  readonly mean: number;
  readonly min: number;
  readonly max: number;
}

const Z_95 = 1.959964;
/** After so many, more games would only be more of the same. */
const MOST_REPEATS = 100;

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
  readonly #elo: number | undefined;
  /** The first bot's losses, draws and wins. */
  readonly #results: [number, number, number] = [0, 0, 0];
  readonly #evidence: Evidence;
  readonly #lengths = new Measure();
  readonly #points = new Measure();
  #cutOff = 0;
  #isDecided = false;

  /** With `elo`, games come in pairs with the seats swapped, and are tested for that gain. */
  constructor(elo?: number) {
    this.#elo = elo;
    this.#evidence = new Evidence({ isPaired: elo !== undefined });
  }

  /** Whether the test has a verdict, or will never get one. */
  get isDecided(): boolean {
    return this.#isDecided;
  }

  /** How it stands, in a few words. */
  readonly standing = (): string => {
    const { score, sprt } = this.summary();
    const test = sprt && `, evidence ${sprt.llr.toFixed(2)} of +-${sprt.bounds[1].toFixed(2)}`;
    return `score ${share(score)}${test ?? ""}`;
  };

  add({ winner, length, points, isCutOff, digest }: GameResult): void {
    const seat = this.#elo !== undefined && this.#lengths.count % 2 === 1 ? 2 : 1;
    const earned = winner === "draw" ? 0.5 : winner === seat ? 1 : 0;
    this.#results[(2 * earned) as 0 | 1 | 2]++;
    this.#lengths.add(length);
    if (points !== undefined) this.#points.add(points);
    if (isCutOff) this.#cutOff++;
    this.#evidence.add(earned, digest);
    if (this.#elo === undefined || seat === 1) return;
    const { tally, repeats } = this.#evidence;
    this.#isDecided = sequentialTest(tally, this.#elo).verdict !== null || repeats >= MOST_REPEATS;
  }

  summary(): Summary {
    const [losses, draws, wins] = this.#results;
    const games = losses + draws + wins;
    const { tally, repeats } = this.#evidence;
    const { score, interval } = scoreOf(tally);
    const counted = games - repeats;
    return {
      games,
      wins: [wins, losses],
      draws,
      interval: wilsonInterval((wins * counted) / games, counted),
      length: this.#lengths.spread,
      score: rounded(score),
      scoreInterval: interval.map(rounded),
      cutOff: this.#cutOff,
      repeats,
      ...(this.#points.count > 0 && { points: this.#points.spread }),
      ...(this.#elo !== undefined && { sprt: this.#test(this.#elo) }),
    };
  }

  #test(elo: number): TestSummary {
    const { verdict, llr, bounds } = sequentialTest(this.#evidence.tally, elo);
    return { verdict, elo, llr: rounded(llr), bounds: [rounded(bounds[0]), rounded(bounds[1])] };
  }
}

/** Wilson's score interval, which stays honest for few games and for shares near 0 or 1. */
function wilsonInterval(wins: number, games: number): [number, number] {
  const zz = Z_95 * Z_95;
  const middle = (wins + zz / 2) / (games + zz);
  const spread = (Z_95 * Math.sqrt((wins * (games - wins)) / games + zz / 4)) / (games + zz);
  return [rounded(middle - spread), rounded(middle + spread)];
}
