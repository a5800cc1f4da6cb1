import { expect, it } from "vitest";
import sliceAnsi from "./slice-ansi.ts";
import stringWidth from "./string-width.ts";
import { charactersOf } from "./styled-text.ts";

const CODER = "👩\u200d💻";
const bold = (text: string) => `\x1b[1m${text}\x1b[22m`;

it("measures the text between colour codes as it is drawn", () => {
  expect(stringWidth(`${bold("नमस्ते")}${CODER}\u200b${bold("🏽")}`)).toBe(8);
});

it.each([
  [0, 3, `a${bold(CODER)}`],
  [0, 2, `a${bold(" ")}`],
  [2, 6, `${bold(" स्ते")}b`],
  [5, 9, `${bold("")}b`],
])("slices columns %i to %i by whole clusters, in their colours", (start, end, expected) => {
  expect(sliceAnsi(`a${bold(`${CODER}स्ते`)}b`, start, end)).toBe(expected);
});

it("lets a word break only between clusters, and leaves out what takes no cell", () => {
  expect(charactersOf(`\u202e${CODER}\x1b[1m\u0301e\u0301`)).toEqual([
    CODER,
    ..."\x1b[1m",
    "e\u0301",
  ]);
});
