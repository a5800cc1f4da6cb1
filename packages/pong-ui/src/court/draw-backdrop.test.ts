import { CellBuffer } from "@ballpark/ascii-renderer";
import { type PongConfig, type PongState, pong } from "@ballpark/pong";
import { expect, it } from "vitest";
import { testLook } from "../../test/looks.ts";
import { drawPong } from "./draw-court.ts";
import { Effects } from "./effects.ts";

function draw(
  config: Partial<PongConfig>,
  changes: Partial<PongState> = {},
  look = testLook(),
  effects = new Effects(),
) {
  const state = { ...pong.start(pong.parseConfig(config)), countdown: 0, ...changes };
  const cells = new CellBuffer(state.config.width, state.config.height);
  drawPong(cells, { state, effects, names: ["Ann", "Bo"] }, look);
  return cells;
}

/** A `#` for each cell with a background. */
const tints = (cells: CellBuffer) =>
  Array.from({ length: cells.height }, (_, y) =>
    Array.from({ length: cells.width }, (_, x) =>
      cells.cell(x, y)?.bg === undefined ? " " : "#",
    ).join(""),
  );

it("draws each side's score over its own half, and a net, in ASCII", () => {
  const cells = draw({ width: 60, versus: true }, { score: [10, 7] }, testLook({ ascii: true }));
  expect(cells.lines().slice(3, 9)).toEqual([
    "|                            ::                            |",
    "|            ::::::                     ::    ::::::       |",
    "|                ::          ::       ::::    ::  ::       |",
    "|                ::                     ::    ::  ::       |",
    "|                ::          ::         ::    ::  ::       |",
    "|                ::                   ::::::  ::::::       |",
  ]);
});

it.each([60, 61])("has only a net, in the very middle, on a court of %i × 10", (width) => {
  const rows = tints(draw({ width, height: 10, versus: true }));
  const net = (width % 2 ? "#" : "##").padStart(31).padEnd(width);
  expect(rows.filter((row) => row.trim())).toEqual([net, net, net]);
});

it("P3 adds no character to the solo game, and nothing at all in ASCII or few colours", () => {
  const size = { width: 200, height: 60 };
  expect(draw(size).lines().slice(3, -1).join("")).toMatch(/^[│ █▀▄]+$/);
  expect(tints(draw(size)).join("")).toContain("#");
  for (const look of [testLook({ ascii: true }), testLook({}, 4)]) {
    expect(tints(draw(size, {}, look)).join("")).not.toContain("#");
    expect(draw(size, {}, look).lines().slice(3).join("")).not.toMatch(/[:░]/);
  }
});

it("shows the solo score above, and in a large window the lives below", () => {
  const size = { width: 200, height: 60 };
  const [start, scored, missed] = [{}, { score: [1, 0] as const }, { lives: 9 }].map((changes) => {
    const rows = tints(draw(size, changes));
    return [rows.slice(0, 30).join(), rows.slice(30).join()];
  });
  expect(scored?.map((half, index) => half === start?.[index])).toEqual([false, true]);
  expect(missed?.map((half, index) => half === start?.[index])).toEqual([true, false]);
});

it.each([24, 4, 1] as const)("never hides the ball, with %i bits of colour", (depth) => {
  const look = testLook({}, depth);
  for (let x = 5; x < 75; x++) {
    const ball = { x, y: 5.75, vx: 1, vy: 0 };
    expect(draw({ versus: true }, { ball, score: [8, 8] }, look).cell(x, 5)).toMatchObject({
      text: "▄",
      fg: look.palette.text,
    });
  }
});

it("lights the score that has just gone up, but not with reduced motion", () => {
  const state = pong.start(pong.parseConfig({ versus: true }));
  const effects = new Effects([{ state, events: [{ type: "miss", seat: 1, x: 78, y: 12 }] }]);
  const lit = (reducedMotion: boolean) =>
    [18, 57].map((x) => {
      const [before, after] = [new Effects(), effects].map(
        (each) => draw({ versus: true }, {}, testLook({ reducedMotion }), each).cell(x, 4)?.bg,
      );
      return before !== after;
    });
  expect(lit(false)).toEqual([true, false]);
  expect(lit(true)).toEqual([false, false]);
});
