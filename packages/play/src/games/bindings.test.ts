import { readPlugin } from "@ballpark/plugin";
import { expect, it } from "vitest";
import { oneChoice, sticks } from "../../test/modules.ts";
import { bindingsOf } from "./bindings.ts";

function keysOf(rules: object, fields: object = {}): Record<string, string> {
  const bindings = bindingsOf(readPlugin(sticks({ id: "g", ...rules }, fields), "g.mjs"));
  return Object.fromEntries(Object.entries(bindings).map(([name, { key }]) => [name, key]));
}

const realTime = (seats: number[]): object => ({
  ...oneChoice(seats, ["wait", "up", "fire"]),
  realTime: true,
});

it("has only the declared keys in turns", () => {
  expect(keysOf({})).toEqual({});
  expect(keysOf({}, { keys: { one: "1" }, keys2: { one: "2" } })).toEqual({ "g.one": "1" });
});

it("makes up keys in real time, for every input but the one that does nothing", () => {
  expect(keysOf(realTime([1]))).toEqual({ "g.up": "up", "g.fire": "space" });
});

it("mirrors the first person's keys for the second, and never gives one twice", () => {
  expect(keysOf(realTime([1, 2]))).toMatchObject({ "g.p2.up": "w", "g.p2.fire": "e" });
  const keys = Object.values(keysOf(realTime([1, 2]), { keys: { up: "up", fire: "w" } }));
  expect(new Set(keys).size).toBe(4);
});

it("keeps made-up keys clear of the second person's own", () => {
  expect(keysOf(realTime([1, 2]), { keys2: { up: "up", fire: "space" } })).toEqual({
    "g.up": "enter",
    "g.fire": "m",
    "g.p2.up": "up",
    "g.p2.fire": "space",
  });
});
