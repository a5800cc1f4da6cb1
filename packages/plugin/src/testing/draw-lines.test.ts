import { expect, it } from "vitest";
import { exported } from "../../test/sticks.ts";
import { drawLines } from "./draw-lines.ts";

const draw = ({ cells, state, seat, events, winner }) =>
  cells.text(1, 0, `${JSON.stringify(state)} ${seat} [${events}] ${winner}`);
const first = (scene, rules = {}) => drawLines(exported(rules, { draw }), scene)[0];

it("draws the first state, a given one, or that after some moves", () => {
  expect(first(undefined)).toBe(' {"sticks":7,"turn":1} 1 [] null');
  expect(first({ state: { sticks: 3, turn: 2 } })).toBe(' {"sticks":3,"turn":2} 2 [] null');
  expect(first({ moves: ["2", { p2: "1" }], seat: 2 })).toBe(
    ' {"sticks":4,"turn":1} 2 [taken] null',
  );
  expect(() => first({ moves: ["3"] })).toThrow("Illegal move");
});

it("gives draw only a seat's view, until the match ends", () => {
  const view = (state, seat) => ({ ...state, sticks: seat === 1 ? state.sticks : null });
  const rules = { view, viewEvent: (event, seat) => (seat === 1 ? event : undefined) };
  expect(first({ moves: ["2"], seat: 1 }, rules)).toBe(' {"sticks":5,"turn":2} 1 [taken] null');
  expect(first({ moves: ["2"] }, rules)).toBe(' {"sticks":null,"turn":2} 2 [] null');
  expect(first({ moves: ["2", "2", "2", "1"], seat: 2 }, rules)).toContain('"sticks":0');
});

it("has the game's size, or the one that is asked for", () => {
  const fill = ({ cells }) => cells.fill({ x: 0, y: 0, width: cells.width, height: 1 }, "#");
  const size = { width: 3, height: 2 };
  expect(drawLines(exported({}, { draw: fill, size }))).toEqual(["###", ""]);
  expect(drawLines(exported({}, { draw: fill }), { size })).toEqual(["###", ""]);
  expect(() => first({ size })).toThrow("The picture needs a size of 32 x 2");
});
