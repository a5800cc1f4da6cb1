import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { StateKeys } from "./state-keys.ts";

const LONG = "ab".repeat(600);
const LEAVES = [
  ...[0, -0, 1, 117, 118, 119, 2 ** 32, -1, 0.5, Number.NaN, null, undefined, true, false],
  ...["", "1", "null", "true", "\ud800", "\ud801", LONG, `${LONG}a`, LONG.replace("b", "c")],
];

/** A value with a few changes, whose other parts are shared or copied. */
function changed(value, random, depth = 0) {
  const again = (part) => changed(part, random, depth + 1);
  if (random.float() < 0.15)
    return depth < 3 && random.float() < 0.5 ? random.pick([[], {}]) : random.pick(LEAVES);
  if (typeof value !== "object" || value === null || random.float() < 0.2) return value;
  const entries = Object.entries(value).map(([name, part]) => [name, again(part)]);
  if (random.float() < 0.3) {
    const added = random.float() < 0.6 ? [[random.pick(["a", "b", "c", "0"]), again(0)]] : [];
    entries.splice(random.int(0, entries.length), random.int(0, 1), ...added);
  }
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

test("states have the same key just if they have the same JSON", () => {
  const random = new Random("keys");
  let first = { a: [0, 1], b: { c: LONG } };
  for (let round = 0; round < 300; round++) {
    first = changed(round % 10 ? first : { a: [0, 1], b: { c: LONG } }, random) ?? null;
    const keys = new StateKeys();
    const states = [first];
    while (states.length < 200) states.push(changed(random.pick(states), random) ?? null);
    const pairs = [];
    for (const state of states)
      pairs.push([keys.of(state, pairs.at(-1)?.[0]), JSON.stringify(state)]);
    const kinds = (of) => new Set(pairs.map(of)).size;
    const both = kinds((pair) => JSON.stringify(pair));
    expect([kinds(([key]) => key), kinds(([, json]) => json)]).toEqual([both, both]);
  }
});

test("a large state has a short key, and a shared part is not read", () => {
  const shared = {
    get size() {
      return expect.unreachable();
    },
  };
  const [cells, text] = [new Array(50_000).fill(0), ".".repeat(100_000)];
  const keys = new StateKeys();
  keys.of({ shared, cells, text });
  const next = { text: `x${text.slice(1)}`, cells: cells.with(30_000, 1), shared };
  expect(keys.of(next).length).toBeLessThan(150);
});
