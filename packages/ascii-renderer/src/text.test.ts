import fc from "fast-check";
import { expect, test } from "vitest";
import { printable, textWidth } from "./text.ts";

test.each([
  ["", 0],
  ["Zoë", 3],
  ["Zoe\u0308", 3],
  ["漢字", 4],
  ["ｱＡ", 3],
  ["🙂", 2],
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
  ["Ada", 1, "…"],
  ["Ada", 0, ""],
])("%j in %i cells prints as %j", (text, width, expected) => {
  expect(printable(text, width)).toBe(expected);
});

test("a longer ellipsis takes its room from the text", () => {
  expect(printable("Lovelace", 6, "...")).toBe("Lov...");
});

test("any text comes out free of controls, within its width, and stable", () => {
  const anyText = fc.string({ unit: fc.oneof(fc.string({ unit: "binary-ascii" }), graphemes()) });
  fc.assert(
    fc.property(anyText, fc.nat(30), (text, width) => {
      const shown = printable(text, width);
      expect(shown).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      expect(textWidth(shown)).toBeLessThanOrEqual(width);
      expect(printable(shown, width)).toBe(shown);
    }),
    { seed: 1, numRuns: 300 },
  );
});

function graphemes(): fc.Arbitrary<string> {
  return fc.string({ unit: "grapheme", maxLength: 3 });
}
