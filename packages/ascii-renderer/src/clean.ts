import { lazyPattern } from "./lazy-pattern.ts";

const INVISIBLE = String.raw`[\p{Cf}\p{DI}]`;
/** The places where an invisible character changes how its neighbours look. */
const MEANINGFUL = [
  // The flag of a region, such as Wales.
  String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{3,7}\u{e007f}`,
  // Emoji that are joined into one.
  String.raw`(?<=\p{ExtPict}[\ufe0f\p{EMod}]?)\u200d(?=\p{ExtPict})`,
  // Whether an emoji is a picture or text.
  String.raw`(?<=\p{Emoji})[\ufe0e\ufe0f]`,
  // Whether letters join, in Persian or Devanagari.
  String.raw`(?<=[\p{L}\p{M}])(?<![\p{DI}\p{sc=Latin}])[\u200c\u200d]`,
  // Which form a letter takes, in a Japanese name or in Mongolian.
  String.raw`(?<=\p{L})(?<![\p{DI}\p{sc=Latin}])(?![\ufe0e\ufe0f])\p{VS}`,
];

const control = lazyPattern(String.raw`[\p{Cc}\p{Cs}\u2028\u2029]`, "gu");
const invisible = lazyPattern(INVISIBLE);
const keptOrDropped = lazyPattern(`(${MEANINGFUL.join("|")})|${INVISIBLE}`, "gu");
/** Tibetan stacks up to eight marks. A higher pile only covers the lines around it. */
const piledMark = lazyPattern(String.raw`\p{M}(?<=\p{M}{9})`, "gu");

/**
 * Text that cannot act on a terminal or hide anything. Control characters become U+FFFD.
 * Invisible ones, which include those that reorder a line, stay only as part of a visible one.
 */
export function clean(text: string): string {
  const harmless = text.replace(control(), "\ufffd");
  const visible = invisible().test(harmless) ? harmless.replace(keptOrDropped(), "$1") : harmless;
  return visible.replace(piledMark(), "");
}
