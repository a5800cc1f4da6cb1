import { bots, legalActions, rateActions } from "@ballpark/golden-goal";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { findPuzzles, isInstructive } from "./catalogue.ts";
import { openOnes } from "./courses.ts";
import { dailyPuzzle, dayOf } from "./daily.ts";
import { idOf } from "./puzzle.ts";
import { PUZZLE_COUNT, PUZZLES } from "./puzzle-progress.ts";
import { LEVELS, THEME_IDS } from "./themes.ts";

let slices = 0;
const puzzles = await findPuzzles({
  soon(callback) {
    slices++;
    callback();
  },
});
const ids = puzzles.map(({ id }) => id);
const named = (id) => puzzles.find((puzzle) => puzzle.id === id);

describe("the puzzles", () => {
  it("are 448, and are found in slices", () => {
    expect([puzzles.length, PUZZLE_COUNT]).toEqual([448, 448]);
    expect(slices).toBeGreaterThan(15);
  });

  it("each have one or two answers, and at least two other actions that cost 0.05 or more", () => {
    for (const { position, best } of puzzles) {
      const others = rateActions(position).filter(({ action }) => !best.includes(action));
      expect([1, 2]).toContain(best.length);
      expect(others.length).toBeGreaterThanOrEqual(2);
      expect(Math.min(...others.map(({ loss }) => loss))).toBeGreaterThanOrEqual(0.05);
    }
  });

  it("hold no position twice, even upside down", () => {
    const flipped = (id) => id.replace(/(.)(.)/g, (_, x, y) => `${x}${2 - y}`);
    expect(new Set(ids.map((id) => [id, flipped(id)].sort()[0])).size).toBe(448);
  });

  it("begin with the 110 in which the medium bot can go wrong", () => {
    const random = new Random("medium");
    const fooling = puzzles.filter(({ position: state, best }) =>
      Array.from({ length: 40 }).some(
        () => !best.includes(bots.medium({ state, seat: 1, legal: legalActions(state), random })),
      ),
    );
    expect(fooling).toEqual(puzzles.slice(0, 110));
    expect(puzzles.filter(isInstructive)).toEqual(fooling);
  });

  it("are played with a routine one after every two instructive ones", () => {
    const course = openOnes(puzzles, PUZZLES.parse(undefined)).puzzles;
    expect(course.slice(0, 6).map(isInstructive)).toEqual([true, true, false, true, true, false]);
    expect(new Set(course).size).toBe(448);
  });

  it("have the themes and levels that the manual counts", () => {
    const count = (field) => (value) => puzzles.filter((each) => each[field] === value).length;
    expect(THEME_IDS.map(count("theme"))).toEqual([82, 17, 6, 6, 166, 86, 30, 30, 25]);
    expect(LEVELS.map(count("level"))).toEqual([58, 222, 168]);
  });
});

// Ids are stored and shared, and everyone must get the same daily puzzle: never change these values.
describe("an id", () => {
  it.each([
    ["113120", [1, 1], [3, 1], [2, 0], ["1,0", "2,1"], "wait"],
    ["204120", [2, 0], [4, 1], [2, 0], ["2,1"], "dribble"],
    ["403232", [4, 0], [3, 2], [3, 2], ["3,1"], "defend"],
    ["000000", [0, 0], [0, 0], [0, 0], ["kick"], "shoot"],
  ])("%s keeps its position", (id, p1, p2, ball, best, theme) => {
    const position = { p1, p2, ball, turn: 1, skill: null };
    expect(named(id)).toMatchObject({ position, best, theme });
  });

  it("stays among the puzzles, and no other joins them", () => {
    const digest = ids.toSorted().reduce((sum, id) => (sum * 31 + Number(id)) % 1_000_000_007, 0);
    expect(digest).toBe(445_764_271);
  });

  it("tells the side to act and skill apart", () => {
    const { position } = named("113120");
    expect(idOf({ ...position, turn: 2 })).toBe("113120-2");
    expect(idOf({ ...position, skill: [0, 3] })).toBe("113120-103");
  });
});

describe("the daily puzzle", () => {
  it.each([
    ["2026-01-01T00:00:00Z", "313120"],
    ["2026-01-01T23:59:59Z", "313120"],
    ["2026-01-01T19:00:00-05:00", "203130"],
    ["2026-12-25T12:00:00Z", "102010"],
    ["2028-02-29T12:00:00Z", "300110"],
    ["2040-06-15T12:00:00Z", "314122"],
  ])("at %s is %s, whatever the order, themes and levels", (date, id) => {
    const changed = puzzles.toReversed().map((each) => ({ ...each, theme: "wait", level: 1 }));
    for (const all of [puzzles, changed])
      expect(dailyPuzzle(all, dayOf(Date.parse(date))).id).toBe(id);
  });

  it("goes through every puzzle before it repeats one", () => {
    expect(new Set(ids.map((_, day) => dailyPuzzle(puzzles, 20_000 + day))).size).toBe(448);
  });
});
