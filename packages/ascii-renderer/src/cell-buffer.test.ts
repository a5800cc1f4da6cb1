import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { blend } from "./color.ts";
import { PixelSurface } from "./pixel-surface.ts";

const RED = 0xff0000;
const BLUE = 0x0000ff;
const dots = (width: number, height: number) =>
  CellBuffer.fromLines(Array(height).fill(".".repeat(width)));

test("a new buffer is blank", () => {
  expect(new CellBuffer(3, 2).lines()).toEqual(["   ", "   "]);
  expect(new CellBuffer(0, 0).lines()).toEqual([]);
});

test.each([-1, 1.5, Number.NaN, Infinity])("a size of %d is refused", (size) => {
  expect(() => new CellBuffer(size, 1)).toThrow(/whole numbers/);
  expect(() => new CellBuffer(1, size)).toThrow(/whole numbers/);
});

test("fromLines is as wide as its widest line, in cells", () => {
  expect(CellBuffer.fromLines(["abc", "漢字", ""]).lines()).toEqual(["abc ", "漢字", "    "]);
});

test("there is no cell outside the buffer", () => {
  const buffer = CellBuffer.fromLines(["ab", "cd"]);
  expect(buffer.cell(1.9, 1.9)?.text).toBe("d");
  for (const outside of [-0.5, 2, Number.NaN]) {
    expect(buffer.cell(outside, 0)).toBeUndefined();
    expect(buffer.cell(0, outside)).toBeUndefined();
  }
});

describe("text", () => {
  test("starts at a place rounded down, and returns the column after it", () => {
    const buffer = dots(6, 2);
    expect([buffer.text(1.9, 0.9, "abc"), buffer.text(5, 1, "d")]).toEqual([4, 6]);
    expect(buffer.lines()).toEqual([".abc..", ".....d"]);
  });

  test("is cut off at every edge and never wraps", () => {
    const buffer = dots(4, 3);
    buffer.text(-2, 1, "abc");
    buffer.text(3, 1, "def");
    for (const y of [-1, 3, Number.NaN]) buffer.text(0, y, "no");
    expect(buffer.lines()).toEqual(["....", "c..d", "...."]);
  });

  test("stores its whole style, with black apart from no colour", () => {
    const buffer = new CellBuffer(2, 1);
    const style = { fg: 0, bg: 0xffffff, bold: true, dim: true, underline: true, inverse: true };
    buffer.text(0, 0, "a", style);
    expect(buffer.cell(0, 0)).toEqual({ text: "a", ...style });
    expect(buffer.cell(1, 0)).toMatchObject({ fg: undefined, bg: undefined, bold: false });
  });

  test("keeps the background behind it, but not the old ink", () => {
    const buffer = new CellBuffer(1, 1);
    buffer.text(0, 0, "a", { fg: RED, bg: BLUE, bold: true });
    buffer.text(0, 0, "b");
    expect(buffer.cell(0, 0)).toMatchObject({ text: "b", fg: undefined, bg: BLUE, bold: false });
  });

  test("shows control characters as replacement marks", () => {
    const buffer = dots(12, 1);
    buffer.text(0, 0, "\x1b[2J\n\0\x7f\x9b\u2028\ud800");
    buffer.text(11, 0, "\r");
    expect(buffer.lines()).toEqual(["�[2J������.�"]);
  });

  test("puts a combining mark in its letter's cell", () => {
    const buffer = dots(3, 1);
    expect(buffer.text(0, 0, "\u0301e\u0301\u0323x")).toBe(2);
    expect([0, 1, 2].map((x) => buffer.cell(x, 0)?.text)).toEqual(["e\u0301\u0323", "x", "."]);
  });
});

describe("a wide character", () => {
  test("fills two cells with one background", () => {
    const buffer = dots(4, 1);
    buffer.text(1, 0, " ", { bg: RED });
    expect(buffer.text(1, 0, "漢")).toBe(3);
    expect(buffer.lines()).toEqual([".漢."]);
    expect(buffer.cell(2, 0)).toMatchObject({ text: "", bg: RED });
  });

  test.each([
    [0, "x", "x 字"],
    [1, "x", " x字"],
    [1, "あ", " あ "],
  ])("is blanked when half is covered, at column %i by %s", (x, text, expected) => {
    const buffer = CellBuffer.fromLines(["漢字"]);
    buffer.text(x, 0, text);
    expect(buffer.lines()).toEqual([expected]);
  });

  test("leaves a space where an edge cuts it in half", () => {
    const buffer = dots(4, 2);
    buffer.text(-1, 0, "漢字語");
    buffer.clip({ x: 1, y: 1, width: 2, height: 1 }, () => buffer.text(0, 1, "漢字"));
    expect(buffer.lines()).toEqual([" 字 ", ".  ."]);
  });
});

test("fill covers the part of a rectangle that is inside", () => {
  const buffer = dots(4, 3);
  buffer.fill({ x: -1, y: -1, width: 3, height: 2 }, "#");
  buffer.fill({ x: 3, y: 1, width: Infinity, height: Infinity });
  buffer.fill({ x: 1, y: 1, width: -1, height: 2 }, "x");
  expect(buffer.lines()).toEqual(["##..", "... ", "... "]);
});

test.each(["", "ab", "漢"])("fill refuses %j", (char) => {
  expect(() => dots(2, 2).fill({ x: 0, y: 0, width: 2, height: 2 }, char)).toThrow(/one cell/);
});

test("clear leaves only the background", () => {
  const buffer = new CellBuffer(1, 1);
  buffer.text(0, 0, "a", { fg: RED, bg: RED, inverse: true });
  buffer.clear(BLUE);
  expect(buffer.cell(0, 0)).toMatchObject({ text: " ", fg: undefined, bg: BLUE, inverse: false });
  buffer.clear();
  expect(buffer.cell(0, 0)?.bg).toBeUndefined();
});

describe("clip", () => {
  test("nests, and each ends with its callback", () => {
    const buffer = dots(5, 4);
    const all = { x: 0, y: 0, width: 5, height: 4 };
    buffer.clip({ x: 1, y: 1, width: 3, height: 2 }, () => {
      buffer.fill(all, "o");
      buffer.clip({ x: 2, y: 2, width: 9, height: 9 }, () => buffer.fill(all, "#"));
      buffer.text(0, 1, "ab");
    });
    buffer.text(0, 0, "z");
    expect(buffer.lines()).toEqual(["z....", ".boo.", ".o##.", "....."]);
  });

  test("ends when drawing throws", () => {
    const buffer = dots(2, 1);
    const fail = () => {
      throw new Error("no paint");
    };
    expect(() => buffer.clip({ x: 0, y: 0, width: 1, height: 1 }, fail)).toThrow("no paint");
    buffer.text(0, 0, "ab");
    expect(buffer.lines()).toEqual(["ab"]);
  });
});

test("simple text and fills take a short cut, and leave the cells that the long way does", () => {
  const place = fc.integer({ min: -4, max: 9 });
  const text = fc.string({ unit: fc.constantFrom(..."a é─"), maxLength: 8 });
  const style = fc.constantFrom({}, { fg: 1, bold: true }, { bg: 2 });
  const property = fc.property(place, place, text, style, (x, clipX, text, style) => {
    const after = (draw: (buffer: CellBuffer) => void) => {
      const buffer = new CellBuffer(7, 1);
      buffer.text(0, 0, "漢字x漢", { bg: 3 });
      buffer.clip({ x: clipX, y: 0, width: 6, height: 1 }, () => draw(buffer));
      return Array.from({ length: 7 }, (_, column) => buffer.cell(column, 0));
    };
    // A joiner is dropped, but only the long way knows it.
    const theLongWay = (text: string) => after((cells) => cells.text(x, 0, `${text}\u200d`, style));
    const rect = { x, y: 0, width: text.length, height: 1 };
    expect(after((cells) => cells.text(x, 0, text, style))).toEqual(theLongWay(text));
    expect(after((cells) => cells.fill(rect, "#", style))).toEqual(
      theLongWay("#".repeat(text.length)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("copies another buffer with its styles, cut to the edge and never through a wide character", () => {
  const source = CellBuffer.fromLines(["漢a漢", "bcdef"]);
  source.text(1, 1, "C", { fg: 0xff0000, bg: 0x0000ff });
  const target = CellBuffer.fromLines(["...", "...", "..."]);
  target.copy(-1, 1, source);
  expect(target.lines()).toEqual(["...", " a ", "Cde"]);
  expect(target.cell(0, 2)).toMatchObject({ fg: 0xff0000, bg: 0x0000ff });
});

test("overlay lets through what the other buffer leaves open", () => {
  const over = CellBuffer.fromLines(["a    漢字"]);
  over.text(2, 0, " ", { bg: BLUE });
  over.text(3, 0, " ", { strikethrough: true });
  const buffer = new CellBuffer(9, 1);
  buffer.text(0, 0, "123456789", { bg: RED });
  buffer.overlay(1, 0, over);
  expect(buffer.lines()).toEqual(["1a3  6漢 "]);
  expect([1, 3, 4].map((x) => buffer.cell(x, 0)?.bg)).toEqual([RED, BLUE, RED]);
});

test.each(["copy", "overlay"] as const)("%s can take a buffer onto itself", (method) => {
  const buffer = CellBuffer.fromLines(["ab", "cd", "ef"]);
  buffer[method](0, 1, buffer);
  expect(buffer.lines()).toEqual(["ab", "ab", "cd"]);
});

test("a cell tells of italic and strikethrough only if it has them", () => {
  const buffer = new CellBuffer(2, 1);
  buffer.text(0, 0, "a", { italic: true, strikethrough: true });
  expect(buffer.cell(0, 0)).toMatchObject({ italic: true, strikethrough: true });
  expect(buffer.cell(1, 0)).not.toHaveProperty("italic");
});

test.each(["red", "#ff0000", null, -1, 0xff0000ff, Number.NaN])(
  "%s is refused as a colour",
  (color) => {
    const cells = new CellBuffer(2, 1);
    const message = /^A colour is a number written 0xRRGGBB, such as 0xff0000, not \S+$/;
    expect(() => cells.text(0, 0, "x", { fg: color })).toThrow(message);
    expect(() => cells.fill({ x: 0, y: 0, width: 1, height: 1 }, " ", { bg: color })).toThrow(
      message,
    );
    expect(() => cells.clear(color)).toThrow(message);
    expect(() => new PixelSurface(1, 1).point({ x: 0, y: 0 }, color)).toThrow(message);
    expect(() => blend(0, color, 0.5)).toThrow(message);
  },
);
