import fc from "fast-check";
import { expect, test } from "vitest";
import { graphemesOf, isCommonText } from "./graphemes.ts";

const segmenter = new Intl.Segmenter();
const segmentsOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

test("a long text is split as if in one go", () => {
  const unit = fc.constantFrom(..."a\r\n👩\u200d🇧🏽क्\u1100\u1161\u0600", "\u0301".repeat(300));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 400, size: "max" }), (text) => {
      expect(graphemesOf(text)).toEqual(segmentsOf(text));
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(graphemesOf(`a${"🇧🇷".repeat(500)}`)).toEqual(["a", ...Array(500).fill("🇧🇷")]);
});

test("no character that can join another is missed by the short cut", () => {
  const missed = [];
  for (let code = 0; code < 0xe1000; code++) {
    const char = String.fromCodePoint(code);
    if (/[\p{Cn}\p{Co}\p{Cs}\p{Ideographic}]/u.test(char)) continue;
    // Whatever joins at all joins its own kind.
    const isJoined = segmenter.segment(char + char).containing(0)?.segment !== char;
    if (isJoined && graphemesOf(char + char).length > 1) missed.push(code.toString(16));
  }
  expect(missed).toEqual([]);
});

test("common text has nothing to clean", () => {
  const all = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const common = all.filter(isCommonText);
  expect(common).toContain("…");
  expect(
    common.filter((char) => /[\p{Cc}\p{Cf}\p{Cs}\p{DI}\p{M}\p{Zl}\p{Zp}]/u.test(char)),
  ).toEqual([]);
});
