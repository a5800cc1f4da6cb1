import fc from "fast-check";
import { expect, test } from "vitest";
import { glyphsOf, glyphWidth } from "./glyph.ts";
import { printable, textWidth } from "./text.ts";

test.each([
  ["", 0],
  ["Zoë", 3],
  ["Zoe\u0308", 3],
  ["漢字", 4],
  ["ｱＡ", 3],
  ["🙂", 2],
  ["👩\u200d💻🇧🇷❤\ufe0f❤", 7],
  ["नमस्ते", 4],
  ["한글".normalize("NFD"), 4],
  ["a\u200bb", 2],
  ["\t\x1b", 2],
])("%j is %i cells wide", (text, width) => {
  expect(textWidth(text)).toBe(width);
});

test.each([
  ["Ada", 3, "Ada"],
  ["Adam", 3, "Ad…"],
  ["漢字語", 4, "漢…"],
  ["e\u0301e\u0301e\u0301", 2, "e\u0301…"],
  ["a\nb\u202e", 9, "a�b"],
  ["👩\u200d💻👩\u200d💻", 3, "👩\u200d💻…"],
  ["🇧🇷🇵🇹🇯🇵", 4, "🇧🇷…"],
  ["Ada", 1, "…"],
  ["Ada", 0, ""],
])("%j in %i cells prints as %j", (text, width, expected) => {
  expect(printable(text, width)).toBe(expected);
});

test("a longer ellipsis takes its room from the text", () => {
  expect(printable("Lovelace", 6, "...")).toBe("Lov...");
});

const PARTS = [
  ..."a7 │▶\n\x1b漢👩❤🏴🇧🏽ेिक्یำ\u0d4e\u0600\u1100\u1161\u11a8\u0301\u20e3",
  ..."\u200b\u200c\u200d\u202e\ufe0e\ufe0f\u{e0067}\u{e007f}\u{e0100}\ud83d",
];
const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PARTS), maxLength: 30, size: "max" }),
  fc.string({ unit: "binary" }),
  fc.string({ unit: "grapheme" }),
);

test("any text comes out free of controls, within its width, and stable", () => {
  fc.assert(
    fc.property(anyText, fc.nat(30), (text, width) => {
      const shown = printable(text, width);
      expect(shown).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]|(^| )\p{DI}/u);
      expect(textWidth(shown)).toBeLessThanOrEqual(width);
      expect(printable(shown, width)).toBe(shown);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("any text measures what it draws, alone or between spaces and borders", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const drawn = glyphsOf(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
      expect(textWidth(text)).toBe(drawn);
      expect(textWidth(printable(text))).toBe(drawn);
      expect(textWidth(`│ ${text} │`)).toBe(drawn + 4);
      expect(textWidth(`│${text}│`)).toBe(drawn + 2);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
