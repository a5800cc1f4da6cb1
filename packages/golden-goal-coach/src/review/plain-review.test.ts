import { kickOff, rateActions } from "@ballpark/golden-goal";
import { expect, it } from "vitest";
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
