import { eastAsianWidth } from "get-east-asian-width";

// A cell holds a glyph: a code point, or the number of a letter with combining marks.
export const SPACE = 0x20;
/** The second cell of a wide glyph. */
export const WIDE_TAIL = 0;
const REPLACEMENT = 0xfffd;
const FIRST_CLUSTER = 0x110000;
const MAX_CLUSTERS = 4096;
const MAX_CLUSTER_LENGTH = 6;

const clusters: string[] = [];
const clusterGlyphs = new Map<string, number>();

const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
/** Terminals disagree on joiners, selectors and skin tones, and direction marks can reorder a line. */
const DROPPED = /\p{Cf}|\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}/u;
const COMBINING = /[\p{Mn}\p{Me}\u1160-\u11ff]/u;

/** Whether a code point is known to fill one cell everywhere, which spares the look-ups. */
export function isSimple(code: number): boolean {
  if (code < 0x7f) return code >= SPACE;
  const isLatin = code > 0xad && code < 0x300;
  const isArrow = code >= 0x2190 && code <= 0x2193;
  return isLatin || isArrow || (code >= 0x2500 && code < 0x25fd);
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
  for (let i = 0; i < length; i++) if (!isSimple(unitAt(text, i))) return false;
  return true;
}

/** Splits text into glyphs. Control characters become U+FFFD, so text can never act as a command. */
export function glyphsOf(text: string): number[] {
  const glyphs: number[] = [];
  for (const char of text) {
    const code = char.codePointAt(0) as number;
    if (isSimple(code)) glyphs.push(code);
    else if (CONTROL.test(char)) glyphs.push(REPLACEMENT);
    else if (DROPPED.test(char)) continue;
    else if (!COMBINING.test(char)) glyphs.push(code);
    else if (glyphs.length > 0) glyphs.push(withMark(glyphs.pop() as number, char));
  }
  return glyphs;
}

/** The table is bounded, so hostile text loses marks instead of filling memory. */
function withMark(glyph: number, mark: string): number {
  const text = glyphText(glyph) + mark;
  const known = clusterGlyphs.get(text);
  if (known !== undefined) return known;
  if (text.length > MAX_CLUSTER_LENGTH || clusters.length >= MAX_CLUSTERS) return glyph;
  clusterGlyphs.set(text, FIRST_CLUSTER + clusters.length);
  return FIRST_CLUSTER + clusters.push(text) - 1;
}

export function glyphText(glyph: number): string {
  if (glyph === WIDE_TAIL) return "";
  if (glyph < 0x10000) return String.fromCharCode(glyph);
  return glyph < FIRST_CLUSTER
    ? String.fromCodePoint(glyph)
    : (clusters[glyph - FIRST_CLUSTER] as string);
}

export function glyphWidth(glyph: number): number {
  return isSimple(glyph) ? 1 : eastAsianWidth(glyphText(glyph).codePointAt(0) as number);
}
