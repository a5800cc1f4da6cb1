const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu;
const INVISIBLE = /[\p{Cf}\p{DI}]/u;

/** The places where an invisible character changes how its neighbours look. */
const MEANINGFUL = [
  // The flag of a region, such as Wales.
  /(?<=\u{1f3f4})[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{3,7}\u{e007f}/u,
  // Emoji that are joined into one.
  /(?<=\p{ExtPict}[\ufe0f\p{EMod}]?)\u200d(?=\p{ExtPict})/u,
  // Whether an emoji is a picture or text.
  /(?<=\p{Emoji})[\ufe0e\ufe0f]/u,
  // Whether letters join, in Persian or Devanagari.
  /(?<=[\p{L}\p{M}])(?<![\p{DI}\p{sc=Latin}])[\u200c\u200d]/u,
  // Which form a letter takes, in a Japanese name or in Mongolian.
  /(?<=\p{L})(?<![\p{DI}\p{sc=Latin}])(?![\ufe0e\ufe0f])\p{VS}/u,
];
const KEPT_OR_DROPPED = new RegExp(
  `(${MEANINGFUL.map(({ source }) => source).join("|")})|${INVISIBLE.source}`,
  "gu",
);
/** Tibetan stacks up to eight marks. A higher pile only covers the lines around it. */
const PILED_MARK = /(?<=\p{M}{8})\p{M}/gu;

/**
 * Text that cannot act on a terminal or hide anything. Control characters become U+FFFD.
 * Invisible ones, which include those that reorder a line, stay only as part of a visible one.
 */
export function clean(text: string): string {
  const harmless = text.replace(CONTROL, "\ufffd");
  const visible = INVISIBLE.test(harmless) ? harmless.replace(KEPT_OR_DROPPED, "$1") : harmless;
  return visible.replace(PILED_MARK, "");
}
