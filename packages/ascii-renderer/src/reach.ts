// How far terminals can be trusted to agree with the renderer on a glyph's width.
import { glyphText, isSextant, isSimple } from "./glyph.ts";

/** Whether it is known to fill just one cell. */
export function isSettled(glyph: number): boolean {
  return isSimple(glyph) || isSextant(glyph);
}

/** Kana, common ideographs, whole Hangul syllables and full-width forms have always been wide. */
export function isAlwaysWide(glyph: number): boolean {
  return (
    (glyph >= 0x3041 && glyph <= 0x30ff) ||
    (glyph >= 0x4e00 && glyph <= 0x9fff) ||
    (glyph >= 0xac00 && glyph <= 0xd7a3) ||
    (glyph >= 0xff01 && glyph <= 0xff60)
  );
}

/** The most cells that any terminal gives it. Some draw each part of a cluster, or an emoji, two wide. */
export function reachOf(glyph: number): number {
  return glyph < 0x2000 ? 1 : 2 * Array.from(glyphText(glyph)).length;
}
