import { expect, test } from "vitest";
import { type RaceState, race } from "../test/race.ts";
import type { Inputs } from "./game.ts";
import { whyIllegal } from "./legality.ts";

const first = race.start({ length: 10, together: false });
const states = {
  first,
  second: { ...first, turn: 2 },
  both: { ...first, together: true },
  over: { ...first, stopped: true },
} satisfies Record<string, RaceState>;

test.each<[keyof typeof states, Inputs, string | undefined]>([
  ["first", { p1: "walk" }, undefined],
  ["first", { p1: "walk", p2: undefined, call: undefined }, undefined],
  ["second", { p2: "leap" }, undefined],
  ["both", { p1: "walk", p2: "wait" }, undefined],
  ["first", { call: "stop" }, undefined],
  ["first", {}, "player 1 must act"],
  ["both", { p1: "walk" }, "player 2 must act"],
  ["first", { p1: "walk", p2: "walk" }, "it is not player 2's turn"],
  ["second", { p1: "walk" }, "it is not player 1's turn"],
  ["first", { p1: "fly" }, 'player 1 cannot play "fly" (legal: wait walk leap)'],
  ["both", { p1: "walk", p2: "" }, 'player 2 cannot play "" (legal: wait walk leap)'],
  ["first", { call: "foul" }, 'the referee cannot call "foul" now'],
  ["first", { call: "stop", p1: "walk" }, "a referee's call takes a step of its own"],
  ["second", { call: "stop", p2: "walk" }, "a referee's call takes a step of its own"],
  ["over", {}, "the match is over"],
  ["over", { call: "stop" }, "the match is over"],
])("%s, %j: %s", (name, inputs, problem) => {
  expect(whyIllegal<RaceState, string>(race, states[name], inputs)).toBe(problem);
});
