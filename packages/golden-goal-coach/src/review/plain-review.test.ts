import { kickOff, legalActions, rateActions } from "@ballpark/golden-goal";
import { expect, it } from "vitest";
import { eventOf, stateAfter } from "../lesson/standalone.ts";
import { moveOf } from "../reasons/line.ts";
import { ratingOf } from "../words/coach.ts";
import { analysing, atOnce } from "./analysis.ts";
import { mistakeInFigures } from "./plain-review.ts";

it.each([
  [0.139, "#7 Bob: kick cost 0.14; best was up"],
  [0.002, "#7 Bob: kick cost under 0.01; best was up"],
])("tells a mistake that cost %d", (loss, words) => {
  const position = kickOff(2);
  const played = { action: "kick", edge: 0, loss } as const;
  const better = rateActions(position)[0]!;
  const mistake = { number: 7, edgeIndex: 6, position, played, better };
  expect(mistakeInFigures(mistake, ["Ann", "Bob"])).toBe(words);
});

it("lists no action that is rated good", () => {
  const before = legalActions(kickOff(1))
    .map((action) => moveOf(kickOff(1), action).outcome.position)
    .find((position) => rateActions(position).some((each) => ratingOf(each) === "good"))!;
  const { action } = rateActions(before).find((each) => ratingOf(each) === "good")!;
  const play = moveOf(before, action);
  const step = { before, state: stateAfter(play), events: [eventOf(play)] };
  const { review, mistakes } = atOnce(analysing([step], 5));
  expect([review.mistakes.length, mistakes.length]).toEqual([1, 0]);
});
