// Chance for a game with secrets. `Random` and `Dice` are quick, but a few of their numbers give away
// all the rest. Here each draw has a stream of its own, behind a function that cannot be run backwards.
import { Random, type RandomState } from "@ballpark/rng-clock";

/** "expand 32-byte k" */
const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/** A stream that tells nothing of its seed, nor of the seed's other streams. */
export function oneWay(seed: string, ...labels: readonly (string | number)[]): Random {
  return Random.restore(chaCha20(new Random(seed, ...labels).save()));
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

/** The first four words of RFC 8439's block, for a key that is four words twice, and no counter or nonce. */
function chaCha20(key: RandomState): number[] {
  const words = [...CONSTANTS, ...key, ...key, 0, 0, 0, 0];
  const stir = (sum: number, added: number, turned: number, bits: number): void => {
    words[sum] = ((words[sum] as number) + (words[added] as number)) | 0;
    const word = (words[turned] as number) ^ words[sum];
    words[turned] = (word << bits) | (word >>> (32 - bits));
  };
  for (let round = 0; round < 20; round++) {
    // Columns and diagonals take turns.
    const slant = round % 2;
    for (let a = 0; a < 4; a++) {
      const b = 4 + ((a + slant) % 4);
      const c = 8 + ((a + 2 * slant) % 4);
      const d = 12 + ((a + 3 * slant) % 4);
      stir(a, b, d, 16);
      stir(c, d, b, 12);
      stir(a, b, d, 8);
      stir(c, d, b, 7);
    }
  }
  return CONSTANTS.map((word, at) => (word + (words[at] as number)) | 0);
}
