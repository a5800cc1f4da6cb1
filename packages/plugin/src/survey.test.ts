import { expect, it } from "vitest";
import { boom, RULES, type Sticks, sticks } from "../test/sticks.ts";
import { hidesInPicture } from "./hides-in-picture.ts";
import { countPlayers, knownInputs } from "./survey.ts";

const ALONE = { seats: (state: Sticks) => (state.sticks ? [1] : []) };

it("counts two players only if seat 2 acts, however late", () => {
  const late = { seats: (state: Sticks) => [[], [2]][state.sticks] ?? [1] };
  expect(countPlayers(sticks(), {})).toBe(2);
  expect(countPlayers(sticks(late), {})).toBe(2);
  expect(countPlayers(sticks(ALONE), {})).toBe(1);
});

it("takes the plug-in's word for it, without playing", () => {
  expect(countPlayers(sticks({ start: boom }, { players: 2 }), {})).toBe(2);
});

it("counts for the config that it is given", () => {
  const start = ({ heap }: { heap: number }) => ({ sticks: heap, turn: 1 });
  const plugin = sticks({ start }, { options: { heap: { min: 1, max: 9 } } });
  expect([1, 9].map((heap) => countPlayers(plugin, { heap }))).toEqual([1, 2]);
});

it("finds inputs that are only legal later, in the order of first sight", () => {
  const legal = (state: Sticks) => (state.sticks === 3 ? ["3"] : RULES.legal(state));
  expect(knownInputs(sticks({ legal }), {})).toEqual(["1", "2", "3"]);
});

it("ends for a game that does not, and leaves a fault for real play to meet", () => {
  const step = (state: Sticks) => ({ state, events: [] });
  expect(countPlayers(sticks({ step }), {})).toBe(1);
  expect(knownInputs(sticks({ step: boom }), {})).toEqual(["1", "2"]);
});

const drawing = (text) => ({ draw: (frame) => frame.cells.text(0, 0, text(frame)) });
const BY_SEAT = drawing(({ seat }) => `${seat}`);

it("finds secrets in a picture that differs by seat, however late, in a colour or with an option", () => {
  const long = { start: () => ({ sticks: 200, turn: 1 }) };
  const late = drawing(({ seat, state }) => `${state.sticks < 20 && seat}`);
  const draw = ({ cells, seat, look }) =>
    cells.text(0, 0, "ace", { fg: seat === 1 ? look.palette.text : look.palette.muted });
  const start = ({ fog }) => ({ sticks: fog ? 9 : 7, turn: 1 });
  const foggy = drawing(({ seat, state }) => `${state.sticks === 9 && seat}`);
  expect(hidesInPicture(sticks({}, BY_SEAT))).toBe(true);
  expect(hidesInPicture(sticks(long, late))).toBe(true);
  expect(hidesInPicture(sticks({}, { draw }))).toBe(true);
  expect(
    hidesInPicture(sticks({ start }, { ...foggy, options: { fog: { default: false } } })),
  ).toBe(true);
});

it("finds none in one picture for both, one that twinkles, a game for one, or a game that says", () => {
  let frames = 0;
  const plugins = [
    sticks(
      {},
      drawing(({ state }) => `${state.sticks}`),
    ),
    sticks(
      {},
      drawing(() => `${frames++}`),
    ),
    sticks({}, drawing(boom)),
    sticks(ALONE, BY_SEAT),
    sticks({}, { ...BY_SEAT, secrets: false }),
    sticks({ view: (state) => state }, BY_SEAT),
  ];
  expect(plugins.filter(hidesInPicture)).toEqual([]);
});

it("plays nothing for a draw that does not take the seat", () => {
  let starts = 0;
  const start = () => ({ sticks: 7, turn: 1, starts: starts++ });
  const draw = ({ cells, state }) => cells.text(0, 0, `${state.sticks}`);
  expect(hidesInPicture(sticks({ start }, { draw }))).toBe(false);
  expect(starts).toBe(0);
});
