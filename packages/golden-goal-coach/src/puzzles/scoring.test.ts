import { expect, it } from "vitest";
import { PUZZLES } from "./puzzle-progress.ts";
import { afterDaily, afterFirstTry, daysInARow } from "./scoring.ts";

const fresh = PUZZLES.parse(undefined);
const after = (...tries) =>
  tries.reduce((progress, [id, result]) => afterFirstTry(progress, { id }, result), fresh);

it("counts a streak until a miss, and keeps the best", () => {
  expect(after(["a", "right"], ["b", "right"], ["c", "missed"], ["d", "right"])).toMatchObject({
    solved: ["a", "b", "d"],
    missed: ["c"],
    streak: 1,
    bestStreak: 2,
  });
});

it("leaves the streak alone after a hint, and in a puzzle that is already solved", () => {
  expect(after(["a", "right"], ["b", "hinted"], ["a", "right"], ["a", "missed"])).toMatchObject({
    solved: ["a", "b"],
    missed: [],
    streak: 1,
  });
});

it("sends a missed puzzle to the back, until it is solved", () => {
  expect(after(["a", "missed"], ["b", "missed"], ["a", "missed"]).missed).toEqual(["b", "a"]);
  expect(after(["a", "missed"], ["a", "right"])).toMatchObject({ solved: ["a"], missed: [] });
});

it("counts days in a row, each once, even if the calendar goes back", () => {
  expect([10, 11, 11, 9, 12].reduce(afterDaily, fresh)).toMatchObject({ lastDay: 12, days: 3 });
  expect([10, 11, 13].reduce(afterDaily, fresh)).toMatchObject({ lastDay: 13, days: 1 });
});

it("lengthens no streak with a puzzle that was missed before", () => {
  expect(after(["a", "missed"], ["a", "right"]).streak).toBe(0);
});

it.each([
  ["a year ahead", [10, 11, 376, 12, 13], 13, 4],
  ["a year behind", [410, 411, 46, 412], 412, 3],
  ["two days ahead", [10, 11, 13, 12, 14], 14, 5],
  ["two days ahead, before that day has come", [10, 11, 13, 12], 12, 3],
  ["still ahead", [10, 11], 376, 0],
])("keeps the days in a row through a clock that is %s", (_, days, today, streak) => {
  expect(daysInARow(days.reduce(afterDaily, fresh), today)).toBe(streak);
});

it("recovers from a day to come that is already stored", () => {
  const stuck = PUZZLES.parse({ lastDay: 376, days: 1 });
  expect([daysInARow(stuck, 11), daysInARow([11, 12].reduce(afterDaily, stuck), 12)]).toEqual([
    0, 2,
  ]);
});

it("keeps fields that it does not know", () => {
  const later = PUZZLES.parse({ rating: 1500 });
  expect(afterDaily(afterFirstTry(later, { id: "a" }, "right"), 1).rating).toBe(1500);
});

it.each([
  [null, "puzzles must be an object"],
  [{ solved: [113120] }, "puzzles.solved must be a list of ids"],
  [{ streak: "3" }, "puzzles.streak must be a whole number"],
  [{ otherRuns: [[1]] }, "puzzles.otherRuns must be a list of pairs"],
  [{ days: -1 }, "puzzles.days must be a whole number"],
])("refuses %j", (stored, cause) => {
  expect(() => PUZZLES.parse(stored)).toThrow(cause);
});
