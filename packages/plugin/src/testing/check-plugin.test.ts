import { expect, it } from "vitest";
import { boom, RULES, SOURCE, type Sticks, sticks } from "../../test/sticks.ts";
import { PluginError } from "../plugin-error.ts";
import type { Frame } from "../presentation.ts";
import { checkPlugin } from "./check-plugin.ts";

const check = (rules: object = {}, fields: object = {}) =>
  checkPlugin(sticks(rules, fields), SOURCE);

interface Duel {
  readonly tick: number;
  readonly shots: readonly number[];
}

/** Both act at once for twenty steps, and each may fire twice. */
const DUEL = {
  start: (): Duel => ({ tick: 0, shots: [2, 2] }),
  seats: ({ tick }: Duel) => (tick < 20 ? [1, 2] : []),
  legal: ({ shots }: Duel, seat: number) => (shots[seat - 1] ? ["wait", "fire"] : ["wait"]),
  step: ({ tick, shots }: Duel, { p1, p2 }: Record<string, string>) => ({
    state: { tick: tick + 1, shots: [p1, p2].map((input, at) => shots[at]! - +(input === "fire")) },
    events: [],
  }),
  winner: ({ tick }: Duel) => (tick < 20 ? null : "draw"),
};
const REAL_TIME = { ...DUEL, realTime: true, stepsPerSecond: 20 };

it.each([
  ["turns in order", {}, 2, 4],
  ["simultaneous turns", DUEL, 2, 4],
  ["real time, with inputs that vary", REAL_TIME, 2, 4],
  ["one player", { seats: (state: Sticks) => (state.sticks ? [1] : []) }, 1, 0],
])("passes a sound game of %s", async (_, rules, players, onlineMatches) => {
  expect(await check(rules)).toMatchObject({ players, onlineMatches, matches: 40, finished: 40 });
});

let counter = 0;
const withCounter = (state: Sticks) => ({ ...state, counter: counter++ });
const atEnd = (paint: (frame: Frame) => unknown) => (frame: Frame) => frame.winner && paint(frame);

it.each<[string, object, object, string | RegExp]>([
  [
    "a throw late in a match",
    {
      step: (state: Sticks, move: object) => (state.sticks < 2 ? boom() : RULES.step(state, move)),
    },
    {},
    "step threw: boom.",
  ],
  [
    "a step that does not repeat itself",
    { step: (state: Sticks) => ({ state: withCounter(state), events: [] }) },
    {},
    "step 0: a copy of the state stepped differently. Rules may not use Math.random",
  ],
  [
    "a start that does not repeat itself",
    { start: () => withCounter(RULES.start()) },
    {},
    "start differed for the same config and seed",
  ],
  ["a seat that acts after the end", { seats: () => [1] }, {}, "a seat acts after the end"],
  ["an input that is listed twice", { legal: () => ["1", "1"] }, {}, "has a legal input twice"],
  [
    "a fault at one end of an option's range",
    { start: ({ heap }: { heap: number }) => (heap === 9 ? boom() : RULES.start()) },
    { options: { heap: { min: 1, max: 9, default: 5 } } },
    "start threw: boom.",
  ],
  ["a draw that throws at the end", {}, { draw: atEnd(boom) }, "draw threw: boom."],
  [
    "a draw that strays",
    {},
    { draw: atEnd(({ cells }) => cells.text(0, -1, "x")) },
    "draw went out of bounds",
  ],
  ["a draw that fails in ASCII", {}, { draw: ({ look }: Frame) => look.ascii && boom() }, "draw"],
  ["commentary that throws", {}, { commentary: boom }, "commentary threw: boom."],
  ["a description that is no text", {}, { describe: () => 7 }, "describe must return text"],
  ["a bot that cheats", {}, { bots: { greedy: () => "9" } }, 'the bot greedy played "9"'],
  ["a wrong number of players", {}, { players: 1 }, "players is 1, but seat 2 acts"],
  ["a referee's clock in real time", { ...REAL_TIME, dueCall: () => undefined }, {}, "dueCall"],
])("catches %s", async (_, rules, fields, problem) => {
  const error = await check(rules, fields).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PluginError);
  expect(error.message).toMatch(/^sticks\.mjs: /);
  expect(error.message).toMatch(problem);
});

it("catches what only shows when a rollback goes back over old ticks", async () => {
  // Stepping the same tick twice is harmless, so only a line with a delay finds this out.
  let latest = 0;
  const step = (state: Duel, move: Record<string, string>) => {
    if (state.tick > 0 && state.tick < latest) boom();
    latest = state.tick;
    return DUEL.step(state, move);
  };
  await expect(check({ ...DUEL, step })).resolves.toMatchObject({ onlineMatches: 4 });
  await expect(check({ ...REAL_TIME, step })).rejects.toThrow("sticks.mjs: step threw: boom.");
});

it("finds targets that stand for no input, and draws with a pick", async () => {
  const place = { x: 0, y: 0, width: 1, height: 1 };
  const misnamed = ({ target }: Frame) => target(place, "column 1");
  await expect(check({}, { draw: misnamed })).rejects.toThrow("no target was ever a legal input");
  const brittle = ({ target, picked }: Frame) => (picked ? boom() : target(place, "1"));
  await expect(check({}, { draw: brittle })).rejects.toThrow("draw threw");
});

it.each<[object, string | RegExp]>([
  [{ observe: ({ tick }: Duel) => [0, 0].slice(tick % 2) }, "observe gave 2 numbers, and then 1"],
  [{ observe: ({ tick }: Duel) => [1 / (20 - tick)] }, "must return a list of finite numbers"],
  [{ observe: ({ tick }: Duel) => [tick], bounds: [0, 1] }, "gave 2, which is outside its bounds"],
  [{ observe: () => [Math.random()] }, "differed when asked again"],
  [{ inputs: ["wait"] }, /fire. is legal, but not in inputs/],
  [{ inputs: ["wait", "fire", "wait"] }, /game.inputs has .wait. twice/],
  [{ inputs: ["wait", "fire"], mirroredInputs: ["fire"] }, "game.inputs in another order"],
])("names a fault in the parts for training: %o", async (rules, cause) => {
  await expect(async () => check({ ...DUEL, ...rules })).rejects.toThrow(cause);
});
