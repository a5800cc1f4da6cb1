import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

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
