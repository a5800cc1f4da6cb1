import { Match, playOut, randomBot } from "@ballpark/core";
import { expect, it } from "vitest";
import { boom, exported, RULES, SOURCE, sticks } from "../test/sticks.ts";
import { readPlugin } from "./read-plugin.ts";
import { countPlayers, rulesForMany } from "./survey.ts";

function play(game, games = 1) {
  return Array.from({ length: games }, (_, index) => {
    const match = new Match(game, {}, `seed ${index}`);
    return [playOut(match, [randomBot, randomBot]), match.state];
  });
}

function faultOf(game, games = 1) {
  try {
    play(game, games);
  } catch (error) {
    return error.message;
  }
}

it("plays the same games, asks each question once, and shows the rules nothing frozen", () => {
  const asked = [];
  const legal = (state) => asked.push(state) && RULES.legal(state);
  const plugin = sticks({ legal });
  const played = play(plugin.quickGame);
  expect(new Set(asked).size).toBe(asked.length);
  countPlayers(plugin, {});
  expect(asked.some(Object.isFrozen)).toBe(false);
  expect(played).toEqual(play(plugin.game));
});

it.each([
  ...["seats", "legal", "winner", "step"].flatMap((part) => [
    [part, boom],
    [part, () => undefined],
    [part, async () => boom()],
  ]),
  ["seats", () => []],
  ["seats", () => [1, 1]],
  ["legal", () => []],
  ["legal", () => ["1", 2]],
  ["winner", () => 0],
  ["step", (state) => ({ state })],
])("names a late fault of %s at once, in the guards' words (%#)", (part, wrong) => {
  const late = (state, ...rest) => (state.sticks < 4 ? wrong : RULES[part])(state, ...rest);
  const { game, quickGame } = readPlugin(exported({ [part]: late }), "./test/sticks.ts");
  expect(faultOf(quickGame)).toContain(part);
  expect(faultOf(quickGame)).toBe(faultOf(game));
});

/** Rules that do something in one step of a hundred. */
const rarely = (act) => ({
  step(state, inputs, roll) {
    const next = RULES.step(state, inputs);
    if (roll < 0.01) act(state, next);
    return next;
  },
});

it.each([
  [(state) => state.turn++, /step threw at line \d+: .*must not be changed/],
  [(_, next) => next.events.push(new Set()), /an event holds a Set/],
  [(_, next) => Object.assign(next.state, { x: Number.NaN }), /"x" holds NaN/],
])("finds a rare fault in its sample of steps (%#)", (act, fault) => {
  const { quickGame } = readPlugin(exported(rarely(act)), "./src/quick-rules.test.ts");
  expect(faultOf(quickGame, 50_000)).toMatch(fault);
});

it("refuses a series whose rules change a state, however large", () => {
  const start = () => ({ ...RULES.start(), map: Array(200_000).fill(0) });
  const step = (state) => ({ state: Object.assign(state, { turn: 2 }), events: [] });
  expect(() => rulesForMany(sticks({ start, step }), [{}], SOURCE)).toThrow("must not be changed");
});

it("leaves a game with another fault to the guards", () => {
  const plugin = sticks({ score: ({ sticks }) => [sticks ? 0 : Number.NaN, 0] });
  expect(rulesForMany(plugin, [{}], SOURCE)).toBe(plugin.game);
});

it.each([7, 5])("keeps data that matches share, from %i sticks on, from a rare change", (from) => {
  const shared = { uses: 0 };
  let isLate = false;
  const dressed = (state) => (state.sticks <= from ? { ...state, shared } : state);
  const plugin = sticks({
    start: () => dressed(RULES.start()),
    step(state, inputs) {
      if (isLate && state.shared) state.shared.uses++;
      return { state: dressed(RULES.step(state, inputs).state), events: [] };
    },
  });
  const game = rulesForMany(plugin, [{}], SOURCE);
  isLate = true;
  expect(game).toBe(plugin.quickGame);
  expect(faultOf(game)).toMatch(/step threw.*must not be changed/);
  expect(shared.uses).toBe(0);
});
