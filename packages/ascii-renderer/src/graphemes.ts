import { lazyPattern } from "./lazy-pattern.ts";

/** All but Latin, Greek, Cyrillic, punctuation, symbols, kana, and common Han and Hangul. */
const UNCOMMON =
  /[^ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u2bff\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;
/**
 * Whatever can share a cluster with its neighbour, and a little more: marks, joiners, skin tones,
 * halves of flags, Hangul jamo, CR, and a few letters of South and South-East Asia.
 */
const mayJoin = lazyPattern(
  String.raw`[\p{M}\p{Cf}\p{EMod}\p{RI}\r\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f\u{11000}-\u{11fff}\u{16d40}-\u{16d7f}]`,
);
/** Node 20 copies the whole text for each cluster that it finds, so it gets this much at a time. */
const WINDOW = 256;

/** Making one takes milliseconds, which most programs never need to spend. */
let segmenter: Intl.Segmenter | undefined;

/** Whether each code unit is known to be a visible cluster, without Unicode's tables. */
export function isCommonText(text: string): boolean {
  return !UNCOMMON.test(text);
}

/**
 * Splits text into what a reader takes for single characters: Unicode's extended grapheme
 * clusters. Nothing is changed or left out, so it suits editing and cutting text that is stored.
 */
export function graphemesOf(text: string): string[] {
  if (isCommonText(text) || !mayJoin().test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  const graphemes: string[] = [];
  let [start, size] = [0, WINDOW];
  while (start < text.length) {
    const from = start;
    const end = from + size + ((text.codePointAt(from + size - 1) ?? 0) > 0xffff ? 1 : 0);
    for (const { segment } of segmenter.segment(text.slice(from, end))) {
      // The last cluster of a window may go on in the next.
      if (start + segment.length === end && end < text.length) break;
      graphemes.push(segment);
      start += segment.length;
      if (size > WINDOW) break;
    }
    size = start === from ? size * 2 : WINDOW;
  }
  return graphemes;
}
