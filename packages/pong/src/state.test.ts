import { expect, test } from "vitest";
import { pong } from "./mod.ts";

test("an empty config is a solo game of ten lives on 80 × 24", () => {
  expect(pong.parseConfig({})).toEqual({
    width: 80,
    height: 24,
    level: 1,
    lives: 10,
    countdown: 18,
    versus: false,
    firstServe: 0,
  });
});

test.each([
  ["width", 59],
  ["width", 1001],
  ["width", 80.5],
  ["height", 9],
  ["height", 501],
  ["level", 0],
  ["level", 5],
  ["lives", 0],
  ["countdown", -1],
  ["versus", "yes"],
])("a config with %s %j is refused by name", (name, value) => {
  expect(() => pong.parseConfig({ [name]: value })).toThrow(name);
});
