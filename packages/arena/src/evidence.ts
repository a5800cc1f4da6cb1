import { PairTally, type Points } from "./score.ts";

/** Short games also repeat by luck. From this share on, it is taken that chance has no real part in them. */
const MOSTLY = 0.9;
/** The sides may take turns to start, so a repeat is of either of the last two results. */
const REMEMBERED = 2;

interface Played {
  readonly points: Points | undefined;
  readonly digest: number | undefined;
}

/**
 * One bot's games against another, as evidence of its strength. Bots without chance, in a game
 * without dice, play the same games again and again, and those prove no more than the first did.
 */
export class Evidence {
  readonly #isPaired: boolean;
  readonly #whole = new PairTally();
  /** The first game of a pair, until its twin comes. */
  #waiting: Played | undefined;
  readonly #latest: (number | undefined)[] = [];
  #results = 0;
  #repeated = 0;

  /** In pairs, every two games in a row had the same dice. */
  constructor({ isPaired }: { readonly isPaired: boolean }) {
    this.#isPaired = isPaired;
  }

  /** Takes the next game. One that nobody scored in has no `points`. Games with the same `digest` went alike. */
  add(points: Points | undefined, digest?: number): void {
    const twin = this.#waiting;
    if (!this.#isPaired) {
      this.#count(points, undefined, digest);
    } else if (twin) {
      this.#waiting = undefined;
      const isKnown = twin.digest !== undefined && digest !== undefined;
      this.#count(twin.points, points, isKnown ? 31 * twin.digest + digest : undefined);
    } else {
      this.#waiting = { points, digest };
    }
  }

  /** How many games are not counted, as they only repeat others. It is 0 unless nearly all do. */
  get repeats(): number {
    if (this.#repeated < MOSTLY * (this.#results - REMEMBERED)) return 0;
    if (!this.#isPaired) return this.#repeated;
    return 2 * this.#repeated + Number(this.#repeated > 0 && this.#waiting !== undefined);
  }

  /** The results in their true proportions, but with the weight of only the games that count. */
  get tally(): PairTally {
    const tally = new PairTally();
    Object.assign(tally.pairs, this.#whole.pairs);
    Object.assign(tally.singles, this.#whole.singles);
    if (this.#waiting?.points !== undefined) tally.add(this.#waiting.points);
    if (this.repeats === 0) return tally;
    const weight = 1 - this.#repeated / this.#results;
    for (const counts of [tally.pairs, tally.singles])
      for (const [index, count] of counts.entries()) counts[index] = weight * count;
    return tally;
  }

  #count(first: Points | undefined, second: Points | undefined, digest: number | undefined): void {
    if (first !== undefined) this.#whole.add(first, second);
    else if (second !== undefined) this.#whole.add(second);
    if (digest !== undefined && this.#latest.includes(digest)) this.#repeated++;
    this.#latest[this.#results++ % REMEMBERED] = digest;
  }
}
