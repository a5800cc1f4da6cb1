import { eastAsianWidth } from "get-east-asian-width";
import { expect, test } from "vitest";
import { glyphsOf, glyphText, glyphWidth, isSimple } from "./glyph.ts";

const cellsOf = (text: string) => glyphsOf(text).map(glyphText);

test("every character that skips the look-ups is narrow and visible", () => {
  const simple = Array.from({ length: 0x10000 }, (_, code) => code).filter(isSimple);
  const isOdd = (code: number) =>
    eastAsianWidth(code) !== 1 || /[\p{C}\p{M}]/u.test(String.fromCharCode(code));
  expect(simple).toContain("▀".charCodeAt(0));
  expect(simple.filter(isOdd)).toEqual([]);
});

const WALES = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";

test.each([
  ["joined emoji with a skin tone", "👩\u{1f3fd}\u200d💻", 2],
  ["the longest emoji", "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿", 2],
  ["a heart as a picture", "❤\ufe0f", 2],
  ["a heart as text", "❤\ufe0e", 1],
  ["a simple character as a picture", "▶\ufe0f", 2],
  ["a narrow hand with a skin tone", "☝🏽", 2],
  ["a flag", "🇧🇷", 2],
  ["a region's flag", WALES, 2],
  ["a keycap", "7\ufe0f\u20e3", 2],
  ["a Persian letter that does not join", "ی\u200c", 1],
  ["a conjunct", "स्ते", 2],
  ["a conjunct with a vowel beside it", "क्षि", 2],
  ["a half form", "क्\u200dष", 2],
  ["a letter with two signs beside it", "বাং", 2],
  ["Thai with AM", "น้ำ", 2],
  ["decomposed Hangul", "한".normalize("NFD"), 2],
  ["a variant of a kanji", "葛\u{e0100}", 2],
  ["voiced half-width kana", "ｶﾞ", 2],
  ["a mark on a space", " \u0361", 1],
])("%s is one glyph, kept whole", (_, text, width) => {
  expect(cellsOf(`a${text}${text}b`)).toEqual(["a", text, text, "b"]);
  expect(glyphsOf(text).map(glyphWidth)).toEqual([width]);
});

test.each([
  ["direction marks", "\u202ea\u2066ب\u200f\u061c", "aب"],
  ["spaces and fillers of no width", "a\u200b\u00ad\ufeff\u2060\u3164\u115fb", "ab"],
  ["joiners with nothing to join", "\u200da\u200d \u200c👩\u200d ❤\ufe0f\u200d", "a 👩 ❤\ufe0f"],
  ["repeated joiners and selectors", "ی\u200c\u200c❤\ufe0f\ufe0f", "ی\u200c❤\ufe0f"],
  ["selectors with nothing to select", "\ufe0fa\ufe0f\u{e0100} \ufe00", "a "],
  ["words hidden in tags", `a\u{e0068}🏴${"\u{e0068}".repeat(20)}\u{e007f}`, "a🏴"],
  ["marks with no letter", "\u0301\u200d\u20e3a", "a"],
])("%s are dropped", (_, text, shown) => {
  expect(cellsOf(text).join("")).toBe(shown);
});

test("nothing swallows the space or border beside it", () => {
  expect(cellsOf("│🏽 ि \u0d4e│")).toEqual(["│", "🏽", " ", "ि", " ", "\u0d4e", "│"]);
});

test("a pile of marks is cut short, and an endless chain is replaced", () => {
  expect(cellsOf(`a${"\u0301".repeat(100_000)}b`)).toEqual([`a${"\u0301".repeat(8)}`, "b"]);
  expect(cellsOf(`${"👩\u200d".repeat(10_000)}💻b`)).toEqual(["\ufffd", "b"]);
});

test("after a flood of different clusters, a new one is kept whole", () => {
  for (let i = 0; i < 70_000; i++)
    glyphsOf(String.fromCharCode(0x100 + (i % 400), 0x300 + (i % 61), 0x300 + (i % 59)));
  expect(cellsOf("z\u0302🧑\u200d🚀")).toEqual(["z\u0302", "🧑\u200d🚀"]);
});
