import { expect, it } from "vitest";
import { outlook, ratingOf } from "./coach.ts";

const NAMES = ["Ann", "Bob"] as const;

it.each([
  [0, "best"],
  [0.001, "good"],
  [0.049, "good"],
  [0.05, "weak"],
  [0.149, "weak"],
  [0.15, "bad"],
])("calls a loss of %d %s", (loss, rating) => {
  expect(ratingOf({ action: "kick", edge: 0, loss })).toBe(rating);
});

it.each([
  [-0.049, "level"],
  [0.05, "Ann is a little ahead"],
  [-0.2, "Bob is ahead"],
  [0.5, "Ann is far ahead"],
])("puts an edge of %d as %j", (edge, words) => expect(outlook(edge, NAMES)).toBe(words));
