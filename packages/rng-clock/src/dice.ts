import { hashTexts, mix, type Words } from "./hash.ts";

/**
 * Numbered rolls. Each is a pure function of the key and its number, so rolls can be
 * repeated or skipped at no cost, which is what take-back, seeking and rollback need.
 */
export class Dice {
  readonly #key: Words;

  /** The same key always gives the same rolls. */
  constructor(key: string) {
    this.#key = hashTexts("dice", [key]);
  }

  /** Roll number `index` (0 to 2³² − 1), evenly spread over [0, 1). */
  roll(index: number): number {
    const key = this.#key;
    // `| 0` changes no bit that `mix` reads, and keeps each sum out of floating point.
    const high = mix((mix(index ^ key[0]) + key[1]) | 0);
    const low = mix((mix(high ^ key[2]) + key[3]) | 0);
    return ((high >>> 5) * 0x400_0000 + (low >>> 6)) / 0x20_0000_0000_0000;
  }
}
