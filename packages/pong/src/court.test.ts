import { expect, test } from "vitest";
import { SIZES, start } from "../test/scenes.ts";

test.each(SIZES)("P1 the court is all of %i × %i but the header and border", (width, height) => {
  expect(start({ width, height }).court).toMatchObject({
    top: 3,
    bottom: height - 2,
    left: 1,
    right: width - 2,
    centreX: width / 2,
    centreY: (3 + height - 1) / 2,
  });
});

test.each(SIZES)("P12 P15 two blank columns lie behind each paddle on %i × %i", (width, height) => {
  const { court } = start({ width, height });
  expect(width - 1 - court.rightPaddleX - 1).toBe(2);
  expect(court.leftPaddleX - 1).toBe(2);
});

test.each([
  [10, 3],
  [11, 3],
  [12, 4],
  [17, 6],
  [18, 7],
  [20, 7],
  [500, 7],
])("P12 on a screen of %i rows the paddle is %i tall", (height, paddleHeight) => {
  expect(start({ height }).court.paddleHeight).toBe(paddleHeight);
});

test("P18 at 80 × 24 the rails span columns 20 to 59 on rows 9 and 16", () => {
  expect(start().court).toMatchObject({ railRows: [9, 16], railStart: 20, railLength: 40 });
});

test("P18 the rails are half the width long, and centred", () => {
  for (let width = 60; width <= 1000; width++) {
    const { railStart, railLength } = start({ width }).court;
    expect(railLength).toBe(Math.floor(width / 2));
    expect(Math.abs(width - railLength - 2 * railStart)).toBeLessThanOrEqual(1);
  }
});

test("P18 the three strips differ by one row at most", () => {
  for (let height = 10; height <= 500; height++) {
    const [upper, lower] = start({ height }).court.railRows;
    const strips = [upper - 3, lower - upper - 1, height - 2 - lower];
    expect(Math.max(...strips) - Math.min(...strips), `${height} rows`).toBeLessThanOrEqual(1);
  }
});

test.each([
  [60, 10, 12, 20],
  [80, 24, 30, 33],
  [120, 40, 36, 35],
  [200, 60, 36, 42],
])(
  "P5 on %i × %i a paddle moves %i rows a second, and a serve %i cells",
  (width, height, ...speeds) => {
    const { ticksPerRow, serveSpeed } = start({ width, height }).court;
    expect([60 / ticksPerRow, 60 * serveSpeed].map(Math.round)).toEqual(speeds);
  },
);
