import type { Time } from "@ballpark/rng-clock";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { NET_LIMITS } from "./messages.ts";

/** Fills an array with unguessable bytes, as `crypto.getRandomValues` does. */
export type Entropy = (bytes: Uint8Array<ArrayBuffer>) => unknown;

export function newSecret(entropy: Entropy): string {
  const bytes = new Uint8Array(32);
  entropy(bytes);
  return bytesToHex(bytes);
}

export function hash(...parts: readonly (string | number)[]): string {
  return bytesToHex(sha256(utf8ToBytes(parts.join(":"))));
}

/** Compares hashes, so that the time it takes tells nothing about the secret. */
export function isSameSecret(a: string, b: string): boolean {
  return hash(a) === hash(b);
}

/** Throws unless a host can have this code. */
export function checkCode(code: string, kind: "join" | "watch"): void {
  if (!tidyCode(code)) throw new RangeError(`A ${kind} code needs at least one letter or digit`);
  if (code.length > NET_LIMITS.codeLength)
    throw new RangeError(`A ${kind} code has at most ${NET_LIMITS.codeLength} characters`);
}

/** Whether a host takes two codes for the same: case, spaces and dashes make no difference. */
export function isSameCode(a: string, b: string): boolean {
  return isSameSecret(tidyCode(a), tidyCode(b));
}

export function tidyCode(code: string): string {
  return code
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, "");
}

const WINDOW_MS = 60_000;

/** Counts wrong codes over the last minute. The overall limit also bounds its memory. */
export class GuessLimiter {
  readonly #time: Time;
  #wrong: { readonly address: string; readonly at: number }[] = [];

  constructor(time: Time) {
    this.#time = time;
  }

  /** Why a guess at a code is refused, if it is. A wrong one is counted. */
  refusalOf(guess: string, code: string, address: string): "code" | "slow-down" | undefined {
    if (!this.#allows(address)) return "slow-down";
    if (isSameCode(guess, code)) return undefined;
    this.#wrong.push({ address, at: this.#time.now() });
    return "code";
  }

  #allows(address: string): boolean {
    this.#wrong = this.#wrong.filter(({ at }) => this.#time.now() - at < WINDOW_MS);
    const fromThere = this.#wrong.filter((guess) => guess.address === address);
    return (
      fromThere.length < NET_LIMITS.guessesPerAddress &&
      this.#wrong.length < NET_LIMITS.guessesInAll
    );
  }
}
