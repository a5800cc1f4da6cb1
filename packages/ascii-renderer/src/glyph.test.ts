import { eastAsianWidth } from "get-east-asian-width";
import { expect, test } from "vitest";
import { glyphsOf, glyphText, isSimple } from "./glyph.ts";

const cellsOf = (text: string) => glyphsOf(text).map(glyphText);

test("every character that skips the look-ups is narrow and visible", () => {
  const simple = Array.from({ length: 0x10000 }, (_, code) => code).filter(isSimple);
  const isOdd = (code: number) =>
    eastAsianWidth(code) !== 1 || /[\p{C}\p{M}]/u.test(String.fromCharCode(code));
  expect(simple).toContain("▀".charCodeAt(0));
  expect(simple.filter(isOdd)).toEqual([]);
});

test("joiners, selectors, skin tones and direction marks are dropped", () => {
  expect(cellsOf("👩\u{1f3fd}\u200d💻❤\ufe0f\u202ea\u00ad")).toEqual(["👩", "💻", "❤", "a"]);
});

test("a decomposed Hangul syllable is one glyph", () => {
  expect(cellsOf("한".normalize("NFD"))).toEqual(["한".normalize("NFD")]);
});

test("a pile of marks is cut short", () => {
  expect(cellsOf(`a${"\u0301".repeat(100)}b`)).toEqual([`a${"\u0301".repeat(5)}`, "b"]);
});

// Last, because it fills the table that the tests above use.
test("once the table of marked letters is full, new ones lose their marks", () => {
  cellsOf("e\u0301");
  for (let i = 0; i < 5000; i++) cellsOf(`${String.fromCharCode(0x4e00 + i)}\u0301`);
  expect(cellsOf("z\u0302e\u0301")).toEqual(["z", "e\u0301"]);
});
