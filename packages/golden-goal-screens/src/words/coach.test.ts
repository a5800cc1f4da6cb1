import { kickOff, rateActions } from "@ballpark/golden-goal";
import { expect, it } from "vitest";
import { mistakeInWords } from "../review/review-text.ts";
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

it.each([
  [0.139, "#7 Bob: kick cost 0.14; best was up"],
  [0.002, "#7 Bob: kick cost under 0.01; best was up"],
])("tells a mistake that cost %d", (loss, words) => {
  const position = kickOff(2);
  const played = { action: "kick", edge: 0, loss } as const;
  const better = rateActions(position)[0]!;
  expect(mistakeInWords({ number: 7, edgeIndex: 6, position, played, better }, NAMES)).toBe(words);
});
