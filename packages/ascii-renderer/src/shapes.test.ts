import fc from "fast-check";
import { expect, test } from "vitest";
import { CellBuffer } from "./cell-buffer.ts";
import { BORDERS, drawBox, drawLine, drawSprite, linePoints } from "./shapes.ts";

/** Draws on six columns and three rows of dots. */
function picture(draw: (buffer: CellBuffer) => void): string {
  const buffer = CellBuffer.fromLines(["......", "......", "......"]);
  draw(buffer);
  return `\n${buffer.lines().join("\n")}`;
}

test("a box leaves its inside alone", () => {
  expect(picture((buffer) => drawBox(buffer, { x: 1, y: 0, width: 4, height: 3 }))).toBe(`
.┌──┐.
.│..│.
.└──┘.`);
});

test("a box is cut off at the edges", () => {
  const rect = { x: -2, y: 1, width: 6, height: 9 };
  expect(picture((buffer) => drawBox(buffer, rect, BORDERS.ascii))).toBe(`
......
---+..
...|..`);
});

test("a box with no area draws nothing", () => {
  expect(picture((buffer) => drawBox(buffer, { x: 2, y: 0, width: 0, height: 3 }))).toBe(`
......
......
......`);
});

test("a border needs six characters", () => {
  const rect = { x: 0, y: 0, width: 3, height: 3 };
  expect(() => drawBox(new CellBuffer(3, 3), rect, "+-|")).toThrow(/six characters/);
});

test("a line keeps to the nearest cells", () => {
  expect(picture((buffer) => drawLine(buffer, { x: 0, y: 2 }, { x: 5, y: 0 }, "#"))).toBe(`
....##
..##..
##....`);
});

test("any line runs from end to end in touching steps", () => {
  const place = fc.integer({ min: -50, max: 50 });
  const point = fc.record({ x: place, y: place });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const points = linePoints(from, to);
      expect([points[0], points.at(-1)]).toEqual([from, to]);
      for (const [i, { x, y }] of points.slice(1).entries()) {
        expect(Math.max(Math.abs(x - points[i]!.x), Math.abs(y - points[i]!.y))).toBe(1);
      }
    }),
    {
      seed: 1,
      examples: [
        [
          { x: 1, y: 1 },
          { x: 1, y: 1 },
        ],
      ],
    },
  );
});

test.each([Infinity, Number.NaN])("a line to %d is refused", (x) => {
  expect(() => linePoints({ x: 0, y: 0 }, { x, y: 0 })).toThrow(/finite/);
});

test("a sprite's spaces are transparent, after wide characters too", () => {
  expect(picture((buffer) => drawSprite(buffer, 1, 0, [" o", "漢 |", "/  \\ cut"]))).toBe(`
..o...
.漢.|.
./..\\.`);
});

test("boxes, lines and sprites take a style", () => {
  const buffer = new CellBuffer(5, 3);
  drawBox(buffer, { x: 0, y: 0, width: 3, height: 3 }, BORDERS.round, { fg: 1 });
  drawLine(buffer, { x: 3, y: 0 }, { x: 3, y: 2 }, "|", { fg: 2 });
  drawSprite(buffer, 4, 0, ["a", " ", "b"], { fg: 3 });
  const inks = [0, 1, 2].map((y) => [0, 1, 2, 3, 4].map((x) => buffer.cell(x, y)?.fg ?? "."));
  expect(inks.map((row) => row.join(""))).toEqual(["11123", "1.12.", "11123"]);
});
