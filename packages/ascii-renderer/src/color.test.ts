import fc from "fast-check";
import { expect, test } from "vitest";
import { blend, nearestOf16, nearestOf256 } from "./color.ts";

test("blend moves each channel on its own", () => {
  const steps = [0, 0.5, 1].map((amount) => blend(0xff0010, 0x00ff30, amount));
  expect(steps).toEqual([0xff0010, 0x808020, 0x00ff30]);
});

test("blend stops at its ends", () => {
  expect([blend(0x102030, 0xf0e0d0, -1), blend(0x102030, 0xf0e0d0, 2)]).toEqual([
    0x102030, 0xf0e0d0,
  ]);
});

const LEVELS = [0, 95, 135, 175, 215, 255];
/** xterm's colours from 16 up: a cube, then greys. */
const PALETTE = [
  ...LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue]))),
  ...Array.from({ length: 24 }, (_, i) => Array<number>(3).fill(8 + 10 * i)),
];

test("no colour of the 256 is nearer than the one chosen", () => {
  const byte = fc.noBias(fc.nat(255));
  const anyColor = fc.noBias(fc.nat(0xffffff));
  fc.assert(
    fc.property(
      fc.oneof(
        anyColor,
        byte.map((grey) => grey * 0x010101),
      ),
      (color) => {
        const error = (entry: number[]) =>
          [color >> 16, (color >> 8) & 255, color & 255].reduce(
            (sum, value, i) => sum + (value - entry[i]!) ** 2,
            0,
          );
        expect(error(PALETTE[nearestOf256(color) - 16]!)).toBe(Math.min(...PALETTE.map(error)));
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["near black", 0x0d1117, 0],
  ["dark red", 0xa01010, 1],
  ["grass", 0x135c2c, 2],
  ["deep blue", 0x0b4fc4, 4],
  ["light grey", 0xc0c0c0, 7],
  ["slate", 0x4f5d73, 8],
  ["soft red", 0xff6b6b, 9],
  ["gold", 0xffd24a, 11],
  ["pink", 0xff7ad0, 13],
  ["sky blue", 0x4fd6ff, 14],
  ["near white", 0xe9edf2, 15],
])("%s keeps its hue in 16 colours", (_, color, index) => {
  expect(nearestOf16(color)).toBe(index);
});
