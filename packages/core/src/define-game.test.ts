import { expect, test } from "vitest";
import { defineGame } from "./define-game.ts";
import { Match } from "./match.ts";
import { checkPlayouts } from "./testing/mod.ts";

const race = {
  id: "race",
  start: () => ({ total: 0 }),
  seats: ({ total }: { total: number }) => (total < 3 ? ([1] as const) : []),
  legal: () => ["run"],
  step: ({ total }: { total: number }, _: unknown, roll: number) => ({
    state: { total: total + roll },
    events: [],
  }),
  winner: ({ total }: { total: number }) => (total < 3 ? null : (1 as const)),
};

test("six parts make a game that keeps the contract", () => {
  expect(
    checkPlayouts(defineGame(race), { config: () => ({}), matches: 20, maxSteps: 100 }).finished,
  ).toBe(20);
});

test("such a game has no options and no referee", () => {
  expect(() => new Match(defineGame(race), { laps: 2 }, "seed")).toThrow('Unknown option "laps"');
  expect(() => new Match(defineGame(race), {}, "seed").play({ call: "draw" })).toThrow(
    "cannot call",
  );
});

test("a part that is given wins over its default", () => {
  expect(defineGame({ ...race, realTime: true, stepsPerSecond: 30 })).toMatchObject({
    realTime: true,
    stepsPerSecond: 30,
    rulesVersion: 1,
  });
});

test("a real-time game takes 60 steps a second by default, and a turn-based one 1", () => {
  expect(defineGame({ ...race, realTime: true }).stepsPerSecond).toBe(60);
  expect(defineGame(race).stepsPerSecond).toBe(1);
});

test.each([0, -1, Number.NaN, Infinity, "60", null])("refuses %s steps a second", (rate) => {
  expect(() => defineGame({ ...race, stepsPerSecond: rate as number })).toThrow(
    "stepsPerSecond must be a finite number above 0",
  );
});
