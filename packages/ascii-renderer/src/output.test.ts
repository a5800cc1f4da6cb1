import { expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { type OutputOptions, toAnsi } from "./output.ts";
import type { Style } from "./style.ts";

/** One line of styled runs, with `␛` for the escape byte. */
function line(runs: [string, Style][], options?: OutputOptions): string {
  const buffer = CellBuffer.fromLines([runs.map(([text]) => text).join("")]);
  runs.reduce((x, [text, style]) => buffer.text(x, 0, text, style), 0);
  return toAnsi(buffer, options).replaceAll("\x1b", "␛");
}

test("plain text has no codes", () => {
  expect(toAnsi(CellBuffer.fromLines(["a漢", "e\u0301"]))).toBe("a漢\ne\u0301  ");
});

test.each([
  [24, "␛[1;38;2;255;0;0;48;2;0;0;135mab␛[0m"],
  [8, "␛[1;38;5;196;48;5;18mab␛[0m"],
  [4, "␛[1;91;44mab␛[0m"],
  [1, "␛[1mab␛[0m"],
] as const)("colours step down to %i bits", (colorDepth, expected) => {
  expect(line([["ab", { fg: 0xff0000, bg: 0x000087, bold: true }]], { colorDepth })).toBe(expected);
});

test("colours that step down to the same one are sent once", () => {
  const reds: [string, Style][] = [
    ["a", { fg: 0xff0000 }],
    ["b", { fg: 0xf01010 }],
  ];
  expect(line(reds, { colorDepth: 4 })).toBe("␛[91mab␛[0m");
  expect(line(reds, { colorDepth: 1 })).toBe("ab");
});

test("ending an attribute keeps the colour", () => {
  const runs: [string, Style][] = [
    ["a", { fg: 0, dim: true }],
    ["b", { fg: 0 }],
  ];
  expect(line(runs, { colorDepth: 4 })).toBe("␛[2;30ma␛[0;30mb␛[0m");
});

test("a space changes the ink only where that would show", () => {
  const spaced = (style: Style) =>
    line([
      ["a", style],
      [" ", {}],
      ["b", style],
    ]);
  expect(spaced({ bold: true })).toBe("␛[1ma b␛[0m");
  expect(spaced({ underline: true })).toBe("␛[4ma␛[0m ␛[4mb␛[0m");
  expect(spaced({ inverse: true })).toBe("␛[7ma␛[0m ␛[7mb␛[0m");
});

test("every line starts and ends its own style", () => {
  const buffer = new CellBuffer(1, 2);
  buffer.clear(0xffffff);
  expect(toAnsi(buffer, { colorDepth: 4 })).toBe("\x1b[107m \x1b[0m\n\x1b[107m \x1b[0m");
});

test("ascii puts a question mark in each cell that is not ASCII", () => {
  expect(line([["~é漢e\u0301!", {}]], { ascii: true })).toBe("~????!");
});
