import { expect, test } from "vitest";
import type { Analysis } from "./analysis.ts";
import { accuracyInWords } from "./review-text.ts";
import { verdictOn } from "./verdict.ts";

const won = (ending: string) => ({ winner: 2, ending });

test.each([
  [[0.5, 0.9], won("goal"), -1, 0, "Bob played better, and won."],
  [[0.5, 0.9], won("full-time"), -1, 60, "Bob played better, and won 2-1."],
  [[0.9, 0.5], won("goal"), -1, 0, "Ann played better, but Bob had the luck and won."],
  [[0.9, 0.5], won("goal"), 0.1, 0, "Ann played better, but Bob won."],
  [[0.8, 0.84], won("goal"), -1, 0, "Play was even, and Bob had the luck and won."],
  [[1, 1], won("goal"), -1, 0, "Neither side made a mistake, and Bob had the luck and won."],
  [[0.9, 0.5], won("resignation"), 0, 0, "Ann played better, but resigned."],
  [[0.5, 0.9], won("resignation"), 0, 0, "Bob played better, and Ann resigned."],
  [[0.5, null], won("resignation"), 0, 0, "It is too short to judge, and Ann resigned."],
  [[0.9, 0.5], { winner: "draw" }, 0, 0, "Ann played better, but it ended in a draw."],
  [[0.9, 0.5], null, 0, 0, "Ann played better, and it is unfinished."],
])("%j, %j, luck %d", (accuracies, result, luck, seconds, expected) => {
  const analysis = {
    sides: accuracies.map((accuracy) => ({ accuracy })),
    end: { result, score: [1, 2], config: { seconds } },
    review: { luck: [0, luck], mistakes: accuracies.filter((accuracy) => accuracy !== 1) },
    steps: [0],
  };
  expect(verdictOn(analysis as unknown as Analysis, ["Ann", "Bob"])).toBe(expected);
});

test("only flawless play is shown as 100%", () => {
  expect([0, 0.994, 0.9999, 1, null].map(accuracyInWords)).toEqual([
    "0%",
    "99%",
    "99%",
    "100%",
    "none",
  ]);
});
