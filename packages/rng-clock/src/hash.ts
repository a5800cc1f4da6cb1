/** Four 32-bit words: enough to fill a generator's state. */
export type Words = [number, number, number, number];

/** Spreads every bit of a word over all the others (MurmurHash3's finaliser). */
export function mix(word: number): number {
  let h = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

/** Hashes a list of texts to 128 bits. Lengths go in too, so ["ab", "c"] is not ["a", "bc"]. */
export function hashTexts(texts: readonly string[]): Words {
  // The first digits of pi: any constants would do.
  const words: Words = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];
  for (const text of texts) {
    absorb(words, text.length);
    for (let i = 0; i < text.length; i++) absorb(words, text.charCodeAt(i));
  }
  absorb(words, texts.length);
  return words;
}

/** `| 0` changes no bit that `mix` reads, and keeps each sum out of floating point. */
function absorb(words: Words, word: number): void {
  words[0] = mix(((words[0] ^ word) + words[3]) | 0);
  words[1] = mix((words[1] + words[0]) | 0);
  words[2] = mix(words[2] ^ words[1]);
  words[3] = mix((words[3] + words[2]) | 0);
}
