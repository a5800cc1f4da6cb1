import { expect, it } from "vitest";
import { PUZZLES } from "./puzzle-progress.ts";
import { afterDaily, afterFirstTry } from "./scoring.ts";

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

it("keeps fields that it does not know", () => {
  const later = PUZZLES.parse({ rating: 1500 });
  expect(afterDaily(afterFirstTry(later, { id: "a" }, "right"), 1).rating).toBe(1500);
});

it.each([
  [null, "puzzles must be an object"],
  [{ solved: [113120] }, "puzzles.solved must be a list of ids"],
  [{ streak: "3" }, "puzzles.streak must be a whole number"],
  [{ days: -1 }, "puzzles.days must be a whole number"],
])("refuses %j", (stored, cause) => {
  expect(() => PUZZLES.parse(stored)).toThrow(cause);
});
