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
  let a = 0x243f6a88;
  let b = 0x85a308d3;
  let c = 0x13198a2e;
  let d = 0x03707344;
  const absorb = (word: number): void => {
    a = mix((a ^ word) + d);
    b = mix(b + a);
    c = mix(c ^ b);
    d = mix(d + c);
  };
  for (const text of texts) {
    absorb(text.length);
    for (let i = 0; i < text.length; i++) absorb(text.charCodeAt(i));
  }
  absorb(texts.length);
  return [a, b, c, d];
}
