import { expect, it } from "vitest";
import { exported } from "../test/sticks.ts";
import { whyNoPlugin } from "./shape.ts";

it("accepts the fewest fields, and all of them", () => {
  expect(whyNoPlugin(exported())).toBeUndefined();
  const fields = {
    title: "Sticks",
    about: "Take the last",
    help: ["Take some."],
    players: 2,
    keys: { 1: "ArrowUp", 2: " " },
    keys2: { 1: "é" },
    held: ["1"],
    bots: { "very-easy": () => "1" },
    size: { width: 1, height: 1 },
    options: { heapSize: { min: 1, max: 9 }, speed: { choices: ["slow", 2] }, normal: {} },
    commentary: String,
    describe: String,
  };
  expect(whyNoPlugin(exported({ realTime: true, stepsPerSecond: 0.5 }, fields))).toBeUndefined();
});

it.each([
  [undefined, "none"],
  [null, "null"],
  [() => {}, "a function"],
  [[1], "[1]"],
])("says what stands in place of a plug-in: %s", (value, words) => {
  expect(whyNoPlugin(value)).toBe(
    `it needs a default export such as { game, draw }, but has ${words}`,
  );
});

it.each([
  [{ id: "../up" }, "game.id must be up to 40 letters, digits and dashes"],
  [{ id: "x".repeat(41) }, "game.id must be up to 40"],
  [{ step: undefined }, "game.step is missing. It must be a function"],
  [{ score: [0, 0] }, "game.score must be a function, not [0,0]"],
  [{ realTime: "yes" }, 'game.realTime must be true or false, not "yes"'],
  [{ stepsPerSecond: 0 }, "game.stepsPerSecond must be above 0 and at most 240, not 0"],
  [{ rulesVersion: 1.5 }, "game.rulesVersion must be a whole number from 1"],
])("refuses the rules %j", (rules, problem) => {
  expect(whyNoPlugin(exported(rules))).toContain(problem);
});

it.each([
  [{ game: undefined }, "game is missing. It must be an object"],
  [{ draw: undefined }, "draw is missing. It must be a function"],
  [{ title: 7 }, "title must be text, not 7"],
  [{ help: "Take some." }, "help must be a list of texts"],
  [{ keys: { 1: "banana" } }, 'keys.1 is "banana", but a key is one character'],
  [{ keys: { 1: "\x1b" } }, "but a key is one character"],
  [{ keys2: { 1: 1 } }, "keys2.1 must be text, not 1"],
  [{ bots: { Human: String } }, "bots.Human needs a one-word name other than human"],
  [{ bots: { easy: "1" } }, "bots.easy must be a function"],
  [{ size: { width: 9 } }, "size.height is missing"],
  [{ players: 3 }, "players must be a whole number from 1 to 2, not 3"],
  [{ options: { "heap-size": {} } }, "options.heap-size must be named like boardSize"],
  [{ options: { noWalls: {} } }, 'not start with the word "no"'],
  [{ options: { heap: { min: 1 } } }, "options.heap needs both min and max"],
  [{ options: { heap: { default: 3 } } }, "options.heap needs choices, or min and max"],
  [{ options: { heap: { choices: [] } } }, "options.heap.choices must be a list"],
  [{ options: { heap: { min: 1, max: 2, default: 3 } } }, "has 3, which is not a whole number"],
  [{ options: { heap: { choices: ["a"], default: "b" } } }, 'has "b", which is not one of a'],
])("refuses the fields %j", (fields, problem) => {
  expect(whyNoPlugin(exported({}, fields))).toContain(problem);
});
