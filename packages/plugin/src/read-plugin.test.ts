import { defineGame, type Game, Match, playOut, randomBot } from "@ballpark/core";
import { expect, it } from "vitest";
import { boom, RULES, SOURCE, sticks } from "../test/sticks.ts";
import type { CompletePlugin } from "./plugin.ts";
import { PluginError } from "./plugin-error.ts";
import { readPlugin } from "./read-plugin.ts";

function playWith({ game, bots }: CompletePlugin, name = "random"): unknown {
  return playOut(new Match(game, {}, "seed"), [bots[name]!, bots[name]!]);
}

it("fills in what is left out", () => {
  expect(sticks()).toMatchObject({
    title: "sticks",
    about: "",
    options: {},
    bots: { random: randomBot },
    game: { realTime: false, resignable: true, rulesVersion: 1 },
  });
  expect(sticks({ realTime: true }).game.stepsPerSecond).toBe(60);
});

it("takes a whole Game, and rules that use this", () => {
  class Rules {
    heap = 1;
    start() {
      return { sticks: this.heap, turn: 1 };
    }
  }
  const { start: _, ...rest } = RULES;
  expect(playWith(sticks({}, { game: Object.assign(new Rules(), rest) }))).toBe(1);
  expect(playWith(sticks({}, { game: defineGame(RULES as unknown as Game) }))).toBeOneOf([1, 2]);
});

it("makes a title safe to print", () => {
  expect(sticks({}, { title: "A\x1b[2J\nB" }).title).not.toMatch(/\p{Cc}/u);
  expect(sticks({}, { title: "棒".repeat(40) }).title).toBe(`${"棒".repeat(14)}...`);
  expect(sticks({}, { title: " " }).title).toBe("sticks");
});

it("names keys as Ballpark does, and refuses one that is given twice", () => {
  expect(sticks({}, { keys: { 1: "ArrowUp", 2: " " } }).keys).toEqual({ 1: "up", 2: "space" });
  const twice = 'sticks.mjs: the key "k" is given to two inputs.';
  expect(() => sticks({}, { keys: { 1: "k", 2: "K" } })).toThrow(twice);
  expect(() => sticks({ realTime: true }, { keys: { 1: "k" }, keys2: { 1: "k" } })).toThrow(twice);
});

it("makes the config from the options", () => {
  const options = { heap: { min: 3, max: 9 }, speed: { choices: ["slow", "fast"] }, walls: {} };
  const { game } = sticks({}, { options });
  expect(game.parseConfig({ heap: 9 })).toEqual({ heap: 9, speed: "slow", walls: false });
  expect(() => game.parseConfig({ heap: 10 })).toThrow("a whole number from 3 to 9");
  expect(() => sticks({ parseConfig: boom })).toThrow("parseConfig refuses the default options");
});

it("names the module when its export is wrong, or throws as it is read", () => {
  expect(() => readPlugin(undefined, SOURCE)).toThrow(PluginError);
  expect(() => readPlugin(Object.defineProperty({}, "game", { get: boom }), SOURCE)).toThrow(
    "sticks.mjs: the default export threw: boom.",
  );
});

it("blames a bot that throws or cheats", () => {
  const plugin = sticks({}, { bots: { Rash: boom, greedy: () => "9" } });
  expect(() => playWith(plugin, "rash")).toThrow("sticks.mjs: the bot Rash threw: boom.");
  expect(() => playWith(plugin, "greedy")).toThrow(
    'sticks.mjs: the bot greedy played "9", which is not legal. Legal: 1 2.',
  );
});

it("wants words, or nothing, of commentary and describe", () => {
  const plugin = sticks({}, { commentary: (event: unknown) => event, describe: boom });
  expect(plugin.commentary?.(null, ["A", "B"])).toBeUndefined();
  expect(() => plugin.commentary?.(7, ["A", "B"])).toThrow("commentary must return text, not 7");
  expect(() => plugin.describe?.({})).toThrow("sticks.mjs: describe threw: boom.");
});
