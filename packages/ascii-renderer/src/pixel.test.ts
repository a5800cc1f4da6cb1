import fc from "fast-check";
import { expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { drawPixel } from "./pixel.ts";

test("a row holds two pixels, and both make a full block", () => {
  const buffer = new CellBuffer(4, 2);
  for (const y of [0, 1, 2, 3]) drawPixel(buffer, y, y + 0.5);
  drawPixel(buffer, 0, 2);
  drawPixel(buffer, 0, 3);
  expect(buffer.lines()).toEqual(["▀▄  ", "█ ▀▄"]);
});

test("pixels outside the buffer or the clip are left out", () => {
  const buffer = CellBuffer.fromLines([".."]);
  for (const y of [-0.5, 2]) drawPixel(buffer, 0, y);
  buffer.clip({ x: 1, y: 0, width: 1, height: 1 }, () => {
    for (const x of [-1, 0, 1, 2]) drawPixel(buffer, x, 1);
  });
  expect(buffer.lines()).toEqual([".▄"]);
});

test("each half shows the last colour drawn on it, or else the background", () => {
  const BACKGROUND = 9;
  const stroke = fc.tuple(fc.nat(1), fc.constantFrom(undefined, 0, 1, 2));
  fc.assert(
    fc.property(fc.array(stroke, { minLength: 1 }), (strokes) => {
      const buffer = new CellBuffer(1, 1);
      buffer.clear(BACKGROUND);
      const expected: (number | undefined)[] = [BACKGROUND, BACKGROUND];
      for (const [half, color] of strokes) {
        drawPixel(buffer, 0, half, color);
        expected[half] = color;
      }
      const { text, fg, bg } = buffer.cell(0, 0)!;
      expect({ "▀": [fg, bg], "▄": [bg, fg], "█": [fg, fg] }[text]).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});
