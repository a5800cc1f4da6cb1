import { Match } from "@ballpark/core";
import { expect, it } from "vitest";
import { boom, exported, RULES, type Sticks, sticks } from "../test/sticks.ts";
import { readPlugin } from "./read-plugin.ts";

function firstStep(rules: object): void {
  new Match(sticks(rules).game, {}, "seed").play({ p1: "1" });
}

function stepTo(extra: unknown): object {
  return { step: (state: Sticks) => ({ state: { ...state, extra }, events: [] }) };
}

it.each(["start", "seats", "legal", "step", "winner", "score", "calls", "fingerprint"])(
  "names the module and %s when it throws",
  (part) => {
    expect(() => firstStep({ [part]: boom })).toThrow(`sticks.mjs: ${part} threw: boom.`);
  },
);

it("does not quote a wrong answer in a game with secrets", () => {
  expect(() => firstStep({ view: () => 0, legal: () => ["ace", 2] })).toThrow(
    /^sticks.mjs: legal must return a list of texts\.$/,
  );
});

it("gives the line of the module that threw", () => {
  const { game } = readPlugin(exported({ start: boom }), "./test/sticks.ts");
  expect(() => game.start({})).toThrow(/^\.\/test\/sticks\.ts: start threw at line \d+: boom\.$/);
});

it.each([
  ["start", undefined, "start must return a state, not undefined"],
  ["seats", 1, "seats must return [1], [2], [1, 2] or [], not 1"],
  ["seats", [0], "seats must return"],
  ["seats", [1, 1], "seats must return"],
  ["seats", [], "seats is empty although winner is still null"],
  ["legal", [1], "legal must return a list of texts, not [1]"],
  ["legal", [""], "legal must return a list of texts"],
  ["legal", [], "seat 1 is to act, but legal is empty"],
  ["winner", undefined, 'winner must return 1, 2, "draw" or null, not undefined'],
  ["score", [1], "score must return two numbers, not [1]"],
  ["step", { state: 1 }, "step must return { state, events }"],
  ["step", { state: { sticks: 0, turn: 1 }, events: [1n] }, "an event holds 1n"],
  ["step", Promise.resolve(), "step returned a promise, but must answer at once"],
])("refuses a wrong answer from %s (%#)", (part, answer, problem) => {
  expect(() => firstStep({ [part]: () => answer })).toThrow(`sticks.mjs: ${problem}`);
});

it.each([
  [new Set(), "a Set"],
  [[new Date(0)], "a Date"],
  [Number.NaN, "NaN"],
  [String, "a function"],
])("refuses a state that would not survive JSON (%#)", (extra, kind) => {
  expect(() => firstStep(stepTo(extra))).toThrow(`sticks.mjs: "extra" holds ${kind}, which`);
});

it("refuses a state that contains itself", () => {
  const ring: unknown[] = [];
  ring.push(ring);
  expect(() => firstStep(stepTo(ring))).toThrow("a state contains itself");
});

it.each([
  (state: { list: number[] }) => Object.assign(state, { list: [] }),
  (state: { list: number[] }) => state.list.push(1),
  (state: { list: number[] }) => state.list.pop(),
])("explains that a state must not be changed (%#)", (step) => {
  const start = () => ({ ...RULES.start(), list: [1] });
  expect(() => firstStep({ start, step })).toThrow("A state must not be changed: make a new one");
});

it("leaves the match at its last good step, though the fault is in the next state", () => {
  const legal = (state: Sticks) => (state.sticks < 6 ? boom() : RULES.legal(state));
  const match = new Match(sticks({ legal }).game, {}, "seed");
  match.play({ p1: "1" });
  expect(() => match.play({ p2: "1" })).toThrow("legal threw");
  expect([match.steps, match.state]).toEqual([1, { sticks: 6, turn: 2 }]);
});
