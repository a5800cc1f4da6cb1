// Runs when UNICODE_DATA names a folder with Unicode's GraphemeBreakTest.txt and emoji-test.txt,
// of the version in `process.versions.unicode`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eastAsianWidth } from "get-east-asian-width";
import { describe, expect, test } from "vitest";
import { CellBuffer, graphemesOf, printable, textWidth } from "./mod.ts";

const folder = process.env.UNICODE_DATA;

function linesOf(file: string): string[] {
  const lines = readFileSync(join(folder as string, file), "utf8").split("\n");
  return lines.map((line) => line.replace(/#.*/, "").trim()).filter(Boolean);
}

function textOf(codes: string): string {
  const numbers = codes.match(/[\dA-F]+/g) ?? [];
  return String.fromCodePoint(...numbers.map((code) => Number.parseInt(code, 16)));
}

describe.skipIf(!folder)("Unicode's test files", () => {
  test("every case breaks where it should", () => {
    const cases = linesOf("GraphemeBreakTest.txt");
    const isWrong = (line: string) =>
      JSON.stringify(graphemesOf(textOf(line))) !==
      JSON.stringify(line.split("÷").filter(Boolean).map(textOf));
    expect(cases.length).toBeGreaterThan(500);
    expect(cases.filter(isWrong)).toEqual([]);
  });

  test("every emoji is kept whole, in two cells unless it is a bare symbol of text", () => {
    const cases = linesOf("emoji-test.txt");
    const isWrong = (line: string) => {
      const [codes = "", status] = line.split("; ");
      const emoji = textOf(codes);
      const isBare = status === "unqualified" && [...emoji].length === 1;
      const width = isBare ? eastAsianWidth(emoji.codePointAt(0) as number) : 2;
      const cells = CellBuffer.fromLines([`a${emoji}b`]);
      const isDrawn = cells.cell(1, 0)?.text === emoji && cells.cell(1 + width, 0)?.text === "b";
      return !isDrawn || textWidth(emoji) !== width || printable(emoji) !== emoji;
    };
    expect(cases.length).toBeGreaterThan(3000);
    expect(cases.filter(isWrong)).toEqual([]);
  });
});
