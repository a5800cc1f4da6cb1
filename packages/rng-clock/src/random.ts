import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { hashTexts } from "./hash.ts";
import { pickWeighted, type Weighted } from "./weighted.ts";

/** A stream's place, as plain data that survives JSON. */
export type RandomState = readonly number[];

/** A seeded stream of random numbers (xoroshiro128+). It is not for secrets. */
export class Random {
  readonly #seed: string | number;
  readonly #labels: readonly (string | number)[];
  #started: RandomGenerator | undefined;

  /**
   * Starts the stream of a seed. Labels name further, independent streams of the same seed:
   * `new Random(seed, "bot", 2)`. A number and its text are the same seed.
   */
  constructor(seed: string | number, ...labels: readonly (string | number)[]) {
    this.#seed = seed;
    this.#labels = labels;
  }

  /** Many streams are never drawn from, such as the deal of a game without cards. */
  #generator(): RandomGenerator {
    this.#started ??= xoroshiro128plusFromState(hashTexts(String(this.#seed), this.#labels));
    return this.#started;
  }

  /** Goes on from where {@link Random.save} was called. */
  static restore(state: RandomState): Random {
    const random = new Random("");
    random.goTo(state);
    return random;
  }

  /** Moves this stream to where {@link Random.save} was called, on it or on any other. */
  goTo(state: RandomState): void {
    const isWords = Array.isArray(state) && state.every((word) => word === (word | 0));
    if (!isWords || state.length !== 4 || state.every((word) => word === 0)) {
      throw new TypeError("Not a saved state: expected the four integers that save() returned");
    }
    this.#started = xoroshiro128plusFromState(state);
  }

  /** The stream's current place. */
  save(): RandomState {
    return this.#generator().getState();
  }

  /** A number in [0, 1). */
  float(): number {
    return uniformFloat64(this.#generator());
  }

  /** A whole number from `min` to `max`, both included, without bias. */
  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw new RangeError(`Expected whole numbers with min <= max, got ${min} and ${max}`);
    }
    return uniformInt(this.#generator(), min, max);
  }

  /** One of the items, all equally likely. */
  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("Cannot pick from an empty list");
    return items[this.#below(items.length)] as T;
  }

  /** The items in a new list, in an order of which each is as likely as any other. */
  shuffle<T>(items: Iterable<T>): T[] {
    const list = [...items];
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.#below(last + 1);
      [list[last], list[other]] = [list[other] as T, list[last] as T];
    }
    return list;
  }

  /** One of the items, each as likely as its weight. */
  weighted<T extends Weighted>(items: readonly T[]): T {
    return pickWeighted(items, this.float());
  }

  /** Draws what `int(0, count - 1)` would, but divides integers, which is several times as fast. */
  #below(count: number): number {
    for (;;) {
      const word = (this.#generator().next() ^ 0x8000_0000) >>> 0;
      // Both `>>> 0` tell the engine that this is a division of unsigned integers.
      const rest = (word % (count >>> 0)) >>> 0;
      // The last run of `count` words may be cut short, and would favour small numbers.
      if (word - rest + count <= 0x1_0000_0000) return rest;
    }
  }
}
