import { expect, test } from "vitest";
import { pickWeighted } from "./weighted.ts";

const LAST_ROLL = 1 - 2 ** -53;

function indexPicked(weights: readonly number[], roll: number): number {
  const items = weights.map((weight, index) => ({ weight, index }));
  return pickWeighted(items, roll).index;
}

test("each item owns a stretch of the rolls as long as its weight", () => {
  const rolls = [0, 0.1249, 0.125, 0.4999, 0.5, LAST_ROLL];
  expect(rolls.map((roll) => indexPicked([1, 3, 4], roll))).toEqual([0, 0, 1, 1, 2, 2]);
});

test("an item without weight is never picked", () => {
  const rolls = [0, 0.5, LAST_ROLL];
  expect(rolls.map((roll) => indexPicked([0, 1, 0, 1, 0], roll))).toEqual([1, 3, 3]);
});

test("rounding never carries the highest roll past the last item", () => {
  for (let count = 1; count <= 100; count++) {
    expect(indexPicked(Array(count).fill(0.1), LAST_ROLL)).toBe(count - 1);
  }
});

test.each([-0.1, 1, NaN])("the roll %d is refused", (roll) => {
  expect(() => indexPicked([1], roll)).toThrow("A roll must be in [0, 1)");
});

test.each([-1, NaN, Infinity])("the weight %d is refused", (weight) => {
  expect(() => indexPicked([5, weight], 0)).toThrow("A weight must be finite");
});

test.each([[[]], [[0, 0]]])("the weights %j leave nothing to pick", (weights) => {
  expect(() => indexPicked(weights, 0)).toThrow("no item has a weight");
});
