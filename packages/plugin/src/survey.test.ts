import { expect, it } from "vitest";
import { boom, RULES, type Sticks, sticks } from "../test/sticks.ts";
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
