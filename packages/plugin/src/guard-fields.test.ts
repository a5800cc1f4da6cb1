import { expect, it } from "vitest";
import { boom, sticks } from "../test/sticks.ts";
import { PluginError } from "./plugin-error.ts";
import { checkPlugin } from "./testing/mod.ts";

const ANY_CONFIG = { parseConfig: (config) => config };

it.each([
  ["soundOf", "goal", "moo"],
  ["highScoreOf", { score: 3, category: "easy" }, { score: Number.NaN, category: "easy" }],
  ["adaptConfig", { first: 2 }, 2],
  ["seedOf", "daily 1", 1],
  ["stepLimitOf", 50, 0],
  ["drawStance", { declines: "it is ahead" }, "never"],
])("checks what %s is, returns and throws", (name, good, bad) => {
  const call = (run) => sticks({}, { [name]: run })[name]();
  expect(call(() => good)).toEqual(good);
  expect(() => call(() => bad)).toThrow(`sticks.mjs: ${name} must return `);
  expect(() => call(boom)).toThrow(`sticks.mjs: ${name} threw`);
  expect(() => call(1)).toThrow(`sticks.mjs: ${name} must be a function, not 1`);
});

it("keeps a high score's details, and its category as text", () => {
  const highScoreOf = () => ({ score: 1, category: "a\x1b[2J", levels: [1, 2] });
  const kept = sticks({}, { highScoreOf }).highScoreOf();
  expect(kept.levels).toEqual([1, 2]);
  expect(kept.category).not.toContain("\x1b");
});

it("tells a refusal of a choice from a fault, and checks the game with what it allows", async () => {
  const configFor = ({ heap = 1, odd }) => {
    if (heap > 5) throw new RangeError("Too many.");
    return odd === "odd" ? boom() : { size: heap };
  };
  const plugin = sticks(ANY_CONFIG, { configFor, options: { heap: { min: 1, max: 9 } } });
  expect(plugin.configFor({ heap: 2 })).toEqual({ size: 2 });
  expect(() => plugin.configFor({ heap: 9 })).toThrow(new RangeError("Too many."));
  expect(() => plugin.configFor({ odd: "odd" })).toThrow(PluginError);
  expect((await checkPlugin(plugin, "sticks.mjs")).finished).toBe(40);
});

it("guards an option's functions", () => {
  const heap = { default: 1, parse: Number, inMenu: () => ({ offers: [1] }) };
  const { options } = sticks(ANY_CONFIG, { options: { heap } });
  expect(options.heap.parse("4")).toBe(4);
  expect(() => options.heap.parse("x")).toThrow("options.heap.parse must return text, a number");
  expect(() => options.heap.inMenu({})).toThrow("options.heap.inMenu must return false or");
});

it.each([{ configFor: () => ({}) }, { options: { heap: { parse: Number } } }])(
  "wants parseConfig beside %o",
  (fields) => expect(() => sticks({}, fields)).toThrow("needs game.parseConfig"),
);

it("saves a module's keys under its own id, and takes no extras from it", () => {
  const plugin = sticks({}, { keys: { 1: { key: "K", savedAs: "pause" } }, extras: 7 });
  expect(plugin.keys).toEqual({ 1: { key: "k", savedAs: "sticks.pause" } });
  expect(plugin).not.toHaveProperty("extras");
});
