import { glyphsOf, glyphText, glyphWidth } from "./glyph.ts";

/** How many cells a line of text fills. */
export function textWidth(text: string): number {
  let width = 0;
  for (const glyph of glyphsOf(text)) width += glyphWidth(glyph);
  return width;
}

/**
 * Text as it would be drawn: one line, with control characters replaced and invisible ones
 * dropped. If it is wider than `maxWidth` cells, it is cut and ends in `ellipsis`.
 */
export function printable(text: string, maxWidth = Infinity, ellipsis = "…"): string {
  const glyphs = glyphsOf(text);
  const whole = glyphs.map(glyphText).join("");
  if (textWidth(whole) <= maxWidth) return whole;
  let room = maxWidth - textWidth(ellipsis);
  if (room < 0) return "";
  let kept = "";
  for (const glyph of glyphs) {
    room -= glyphWidth(glyph);
    if (room < 0) break;
    kept += glyphText(glyph);
  }
  return kept + ellipsis;
}
