import { expect, test } from "vitest";
import { parseConfig } from "./state.ts";

test("by default Player 1 kicks off a match that the first goal wins", () => {
  expect(parseConfig({})).toEqual({
    kickoff: 1,
    seconds: 0,
    shotClock: 10,
    skill: false,
    maxActions: 0,
  });
});

test.each([
  ["kickoff", 3],
  ["seconds", -1],
  ["seconds", 86_401],
  ["shotClock", 0.5],
  ["skill", "yes"],
  ["maxActions", -1],
])("%s cannot be %j", (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(`${name} must be`);
});
