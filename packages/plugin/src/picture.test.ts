import { CellBuffer, PixelSurface } from "@ballpark/ascii-renderer";
import { expect, it } from "vitest";
import { boom, LOOK, SOURCE, sticks } from "../test/sticks.ts";
import { Picture } from "./picture.ts";
import type { Frame, Size } from "./presentation.ts";

type Paint = (cells: CellBuffer) => unknown;

const ROOM = { width: 60, height: 7 };
const SIZE = { width: 6, height: 2 };
const FRAME = {
  state: 0,
  seat: 1,
  events: [],
  recent: [],
  look: LOOK,
  names: ["A", "B"],
  winner: null,
} as const;

function drawn(paint: Paint, size?: Size, room: Size = ROOM) {
  const plugin = sticks({}, { size, draw: ({ cells }: Frame) => paint(cells) });
  return new Picture(plugin, SOURCE).draw(room, FRAME) as { cells: CellBuffer; needs?: Size };
}

it("gives draw its size, or else all the room", () => {
  expect(drawn(() => {}, SIZE).cells).toMatchObject(SIZE);
  expect(drawn(() => {}).cells).toMatchObject(ROOM);
});

it("takes a pixel surface, in the look's colours, and sees it stray", () => {
  const surface = new PixelSurface(2, 1, { ...LOOK, pixelMode: "quadrant" });
  surface.point({ x: 1.5, y: 0 });
  const { text: fg, background: bg } = LOOK.palette;
  const { cells } = drawn((cells) => surface.drawInto(cells), SIZE);
  expect(cells.cell(1, 0)).toMatchObject({ text: "▝", fg, bg });
  expect(() => drawn((cells) => surface.drawInto(cells, 5, 0), SIZE)).toThrow("6,0 is outside");
});

it("draws in the look's colours unless told otherwise", () => {
  const { cells } = drawn((cells) => cells.text(cells.text(0, 0, "a"), 0, "b", { fg: 77 }));
  expect(cells.cell(0, 0)).toMatchObject({ fg: LOOK.palette.text, bg: LOOK.palette.background });
  expect(cells.cell(1, 0)).toMatchObject({ fg: 77 });
});

it("clears the cells for each frame", () => {
  const draw = ({ cells, state }: Frame) => cells.text(state as number, 0, "x");
  const picture = new Picture(sticks({}, { size: SIZE, draw }), SOURCE);
  picture.draw(ROOM, FRAME);
  const { cells } = picture.draw(ROOM, { ...FRAME, state: 2 }) as { cells: CellBuffer };
  expect(cells.lines()[0]?.trimEnd()).toBe("  x");
});

it.each<[string, Paint, string]>([
  ["text", (cells) => cells.text(4, 0, "abc"), "6,0"],
  ["a wide letter", (cells) => cells.text(5, 0, "棒"), "6,0"],
  ["text above", (cells) => cells.text(0, -1, "a"), "0,-1"],
  ["text at no number", (cells) => cells.text(Number.NaN, 0, "a"), "NaN,0"],
  ["a fill", (cells) => cells.fill({ x: 0, y: 0, width: 1, height: 3 }), "0,2"],
  ["a copy", (cells) => cells.copy(5, 0, new CellBuffer(2, 1)), "6,0"],
])("refuses %s outside its size", (_, paint, place) => {
  expect(() => drawn(paint, SIZE)).toThrow(
    `sticks.mjs: draw went out of bounds: ${place} is outside its 6 x 2 cells.`,
  );
});

it("lets blanks, and what is clipped, fall outside", () => {
  const { cells } = drawn((cells) => {
    cells.text(-2, 0, "  abcdef  ");
    cells.clip({ x: 0, y: 1, ...SIZE }, () => cells.text(-1, 1, "0123456789"));
  }, SIZE);
  expect(cells.lines()).toEqual(["abcdef", "123456"]);
});

it("asks for its size when there is less room", () => {
  expect(drawn(boom, { width: 61, height: 2 })).toEqual({ needs: { width: 61, height: 2 } });
});

const WIDE = "x".repeat(70);

it.each<[string, Paint, Size]>([
  ["from the corner", (cells) => cells.text(0, 9, WIDE), { width: 70, height: 10 }],
  ["centred", (cells) => cells.text((cells.width - 70) / 2, 0, WIDE), { width: 70, height: 7 }],
  [
    "from the far corner",
    (cells) => cells.text(cells.width - 70, cells.height - 9, "x"),
    { width: 70, height: 9 },
  ],
])("without a size, asks for room that holds a picture drawn %s", (_, paint, needs) => {
  expect(drawn(paint)).toEqual({ needs });
  expect(drawn(paint, undefined, needs).needs).toBeUndefined();
});

it("without a size, refuses what no ordinary window would hold", () => {
  expect(() => drawn((cells) => cells.text(80, 0, "x"))).toThrow("draw went out of bounds: 80,0");
  expect(() => drawn((cells) => cells.text(cells.width, 0, "x"))).toThrow("out of bounds: 60,0");
});

it("blames a draw that throws", () => {
  expect(() => drawn(boom)).toThrow("sticks.mjs: draw threw: boom.");
});

it.each([
  [[{ x: 0, y: 0, w: 1, h: 1 }, "1"], "target needs { x, y, width, height } in cells, not {"],
  [[{ ...SIZE, x: Number.NaN, y: 0 }, "1"], "target needs { x, y, width, height }"],
  [[{ ...SIZE, x: 0, y: 0 }, 1], "target needs an input as text, not 1"],
  [[{ ...SIZE, x: 1, y: 0 }, "1"], "draw went out of bounds"],
])("refuses the target %j", ([rect, input], cause) => {
  const plugin = sticks({}, { size: SIZE, draw: ({ target }) => target(rect, input) });
  expect(() => new Picture(plugin, SOURCE).draw(ROOM, FRAME)).toThrow(cause);
});
