import { eastAsianWidthType } from "get-east-asian-width";
import { glyphText, glyphWidth } from "./glyph.ts";

const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[─━═┈–—]/, "-"],
  [/[│┃║]/, "|"],
  [/[\u2500-\u257f]/, "+"],
  [/[\u2580-\u25a1]/, "#"],
  [/[○●◎]/, "O"],
  [/[·•★☆]/, "*"],
  [/[↑▲]/, "^"],
  [/[↓▼]/, "v"],
  [/[←◀]/, "<"],
  [/[→▶]/, ">"],
  [/[‘’]/, "'"],
  [/[“”]/, '"'],
  [/×/, "x"],
  [/…/, "."],
];

/** The glyph itself, unless terminals disagree on its width: then a look-alike, its bare letter, or `?`. */
export function unambiguous(glyph: number): number {
  if (glyph < 0x7f || glyphWidth(glyph) === 2) return glyph;
  const text = glyphText(glyph);
  if (eastAsianWidthType(text.codePointAt(0) as number) !== "ambiguous") return glyph;
  const [, alike] = LOOKALIKES.find(([pattern]) => pattern.test(text)) ?? [];
  return (alike ?? /^[ -~]/.exec(text.normalize("NFD"))?.[0] ?? "?").charCodeAt(0);
}
