// Chance for a game with secrets. `Random` and `Dice` are quick, but a few of their numbers give away
// all the rest. Here each draw has a stream of its own, behind a function that cannot be run backwards.

import { Random } from "@ballpark/rng-clock";
import { sha256 } from "@noble/hashes/sha2.js";

declare const TextEncoder: new () => {
  encodeInto(text: string, bytes: Uint8Array): { written: number };
};

const encoder = new TextEncoder();
/** A new buffer for each roll would cost more than its hash. */
let bytes = new Uint8Array(0);

/** A stream that tells nothing of its seed, nor of the seed's other streams. */
export function oneWay(seed: string, ...labels: readonly (string | number)[]): Random {
  const text = JSON.stringify([seed, ...labels]);
  if (bytes.length < 3 * text.length) bytes = new Uint8Array(3 * text.length);
  const digest = sha256(bytes.subarray(0, encoder.encodeInto(text, bytes).written));
  const wordAt = (at: number): number => {
    let word = 0;
    for (let next = at; next < at + 4; next++) word = (word << 8) | (digest[next] as number);
    return word;
  };
  return Random.restore([wordAt(0), wordAt(4), wordAt(8), wordAt(12)]);
}

/** What deals a game with secrets: no draw tells anything of another. */
export class Dealer extends Random {
  readonly #seed: string;
  #draws = 0;

  constructor(seed: string) {
    // A game may save this place, to go on from it in `step`.
    super(`${oneWay(seed, "deal").save()}`);
    this.#seed = seed;
  }

  override float(): number {
    return this.#next().float();
  }

  override int(min: number, max: number): number {
    return this.#next().int(min, max);
  }

  override pick<T>(items: readonly T[]): T {
    return this.#next().pick(items);
  }

  override shuffle<T>(items: Iterable<T>): T[] {
    const placed = Array.from(items, (item) => ({ item, place: this.float() }));
    return placed.sort((a, b) => a.place - b.place).map(({ item }) => item);
  }

  #next(): Random {
    return oneWay(this.#seed, "deal", this.#draws++);
  }
}
