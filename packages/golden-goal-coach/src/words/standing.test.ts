import { goldenGoal } from "@ballpark/golden-goal";
import { expect, it } from "vitest";
import { scoreInWords, standing } from "./standing.ts";

const START = goldenGoal.start(
  goldenGoal.parseConfig({ seconds: 300, skill: true, maxActions: 50 }),
);
const STATE = { ...START, score: [2, 0], skill: [4, 2] } as const;

it.each([
  [198, 0, "2 - 0  04:00  shot clock: 9s to act  kicking skill 4 v 2  50 actions left"],
  [78, 0, "2 - 0  04:00  9s to act  skill 4 v 2  50 actions left"],
  [58, 0, "2 - 0  04:00  9s to act  skill 4 v 2"],
  [58, 49, "2 - 0  04:00  9s to act  1 action left"],
])("words the standing for %i columns after %i actions", (width, actions, words) => {
  expect(standing({ ...STATE, actions }, { timeLeft: 240, shotClockLeft: 9 }, width)).toBe(words);
});

it.each([
  [[1, 1], "Level at 1 - 1."],
  [[1, 3], "Bob leads 3 - 1."],
] as const)("puts %j into words", (score, words) => {
  expect(scoreInWords({ ...STATE, score }, ["Ann", "Bob"])).toBe(words);
});
