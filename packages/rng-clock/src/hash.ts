/** Four 32-bit words: enough to fill a generator's state. */
export type Words = [number, number, number, number];

/** Spreads every bit of a word over all the others (MurmurHash3's finaliser). */
export function mix(word: number): number {
  let h = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** The first digits of pi: any constants would do. */
const START: Words = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];

/** The streams of a match begin with the same seed, which is hashed once for them all. */
let latest: { readonly text: string; readonly words: Words } | undefined;

/** Hashes a list of texts to 128 bits. Lengths go in too, so ["ab", "c"] is not ["a", "bc"]. */
export function hashTexts(first: string, others: readonly (string | number)[]): Words {
  if (first !== latest?.text) latest = { text: first, words: absorb(START, first.length, first) };
  let { words } = latest;
  for (const other of others) {
    const text = String(other);
    words = absorb(words, text.length, text);
  }
  return absorb(words, 1 + others.length, "");
}

/** Takes in a number and then a text. `| 0` changes no bit that `mix` reads, and keeps each sum out of floating point. */
function absorb(words: Words, head: number, text: string): Words {
  let a = words[0] | 0;
  let b = words[1] | 0;
  let c = words[2] | 0;
  let d = words[3] | 0;
  for (let at = -1; at < text.length; at++) {
    a = mix(((a ^ (at < 0 ? head : text.charCodeAt(at))) + d) | 0);
    b = mix((b + a) | 0);
    c = mix(c ^ b);
    d = mix((d + c) | 0);
  }
  return [a, b, c, d];
}
