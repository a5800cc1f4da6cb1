import { eastAsianWidth } from "get-east-asian-width";
import { clean } from "./clean.ts";
import { ClusterTable, FIRST_CLUSTER } from "./cluster-table.ts";
import { clusterWidth } from "./cluster-width.ts";
import { graphemesOf, isCommonText } from "./graphemes.ts";
import { lazyPattern } from "./lazy-pattern.ts";

// A cell holds a glyph: a code point, or the number of a cluster of several.
export const SPACE = 0x20;
/** The second cell of a wide glyph. */
export const WIDE_TAIL = 0;
/** In code units. The longest emoji has 15. */
const MAX_CLUSTER_LENGTH = 32;
/** What takes no room of its own, at the start of a text that is clean. */
const leadingMarks = lazyPattern(String.raw`^[\p{Mn}\p{Me}\p{Cf}]+`);

const BEYOND_ASCII = /[^ -~]/;

const clusters = new ClusterTable(32_768);

/** Whether a code point is known to fill one cell everywhere, which spares the look-ups. */
export function isSimple(code: number): boolean {
  if (code < 0x7f) return code >= SPACE;
  const isLatin = code > 0xad && code < 0x300;
  const isArrow = code >= 0x2190 && code <= 0x2193;
  const isBraille = code >= 0x2800 && code <= 0x28ff;
  return isLatin || isArrow || (code >= 0x2500 && code < 0x25fd) || isBraille;
}

/** These fill one cell wherever they can be shown at all, but take two code units. */
export function isSextant(code: number): boolean {
  return code >= 0x1fb00 && code <= 0x1fb3b;
}

/**
 * `text.charCodeAt(i)`, for loops. V8 has many kinds of string, and once a call has met more than
 * four it looks the method up afresh each time. The same goes for `length`, so read that once.
 */
export function unitAt(text: string, i: number): number {
  return String.prototype.charCodeAt.call(text, i);
}

export function isSimpleText(text: string): boolean {
  const { length } = text;
  // A pattern is slower to start than a loop, and then several times as fast.
  if (length > 32 && !BEYOND_ASCII.test(text)) return true;
  for (let i = 0; i < length; i++) if (!isSimple(unitAt(text, i))) return false;
  return true;
}

/**
 * The text of each glyph: the clusters of the text, once it is clean. A simple character shares
 * its cell only with marks that take no room, so no text can swallow the space or border beside it.
 */
export function glyphTextsOf(text: string): string[] {
  if (isCommonText(text)) return [...text];
  const texts: string[] = [];
  const add = (cluster: string): void => {
    if (cluster) texts.push(cluster.length > MAX_CLUSTER_LENGTH ? "\ufffd" : cluster);
  };
  const safe = clean(text);
  const { length } = safe;
  for (let start = 0, end = 0; start < length; start = end) {
    const base = isSimple(unitAt(safe, end)) ? (safe[end++] as string) : "";
    while (end < length && !isSimple(unitAt(safe, end))) end++;
    const rest = safe.slice(start + base.length, end);
    const marks = rest && (leadingMarks().exec(rest)?.[0] ?? "");
    if (base) add(base + marks);
    if (rest !== marks) graphemesOf(rest.slice(marks.length)).forEach(add);
  }
  return texts;
}

/** Splits text into glyphs. Control characters become U+FFFD, so text can never act as a command. */
export function glyphsOf(text: string): number[] {
  if (text.length === 1 && isSimple(unitAt(text, 0))) return [unitAt(text, 0)];
  if (text.length === 2 && isSextant(text.codePointAt(0) as number))
    return [text.codePointAt(0) as number];
  return glyphTextsOf(text).map((cluster) => {
    const first = cluster.codePointAt(0) as number;
    const isAlone = cluster.length === (first > 0xffff ? 2 : 1);
    return isAlone ? first : clusters.numberOf(cluster, clusterWidth);
  });
}

export function glyphText(glyph: number): string {
  if (glyph === WIDE_TAIL) return "";
  if (glyph < 0x10000) return String.fromCharCode(glyph);
  return glyph < FIRST_CLUSTER ? String.fromCodePoint(glyph) : clusters.textOf(glyph);
}

export function glyphWidth(glyph: number): number {
  if (isSimple(glyph) || isSextant(glyph)) return 1;
  return glyph < FIRST_CLUSTER ? eastAsianWidth(glyph) : clusters.widthOf(glyph);
}
