import type { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { chancesOf } from "./branches.ts";

const table = (run: (random: Random) => string) => Object.fromEntries(chancesOf(run) ?? []);

test("follows draws that depend on earlier ones, and adds up equal results", () => {
  const run = (random: Random) => (random.int(1, 4) === 4 ? "a" : random.pick(["a", "b"]));
  expect(table(run)).toEqual({ a: 0.625, b: 0.375 });
  expect(table(() => "only")).toEqual({ only: 1 });
});

test("follows weights, and never takes a weight of zero", () => {
  const items = [3, 0, 1].map((weight) => ({ weight }));
  expect(table((random) => `w${random.weighted(items).weight}`)).toEqual({ w3: 0.75, w1: 0.25 });
});

test.each<[string, (random: Random) => unknown]>([
  ["a float", (random) => random.float() < 0.5],
  ["a float in one branch only", (random) => random.int(0, 9) === 9 && random.float()],
  ["a wide range", (random) => random.int(0, 2 ** 40)],
  ["a saved stream", (random) => random.save()],
  [
    "drawing until it is content",
    (random) => {
      while (random.int(0, 1) === 0);
    },
  ],
])("gives up on %s", (_, run) => {
  expect(chancesOf(run)).toBeUndefined();
});

test("refuses what an ordinary stream would", () => {
  expect(() => chancesOf((random) => random.pick([]))).toThrow("empty list");
  expect(() => chancesOf((random) => random.int(2, 1))).toThrow("min <= max");
});
