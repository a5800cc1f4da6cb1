import { Match, playOut, randomBot } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { at, everyPosition, legal, show, tally } from "../test/play.ts";
import { bots, type GoldenGoalState, goldenGoal } from "./mod.ts";

const SLOW = { timeout: 120_000 };

const medium = (state: GoldenGoalState, random: Random) =>
  bots.medium({ state, seat: state.turn, legal: legal(state), random });

test(
  "medium kicks if it can, else gets as near the ball as it can, in every position",
  SLOW,
  () => {
    const random = new Random("medium");
    const wrong = everyPosition().filter((state) => {
      const action = medium(state, random);
      if (!legal(state).includes(action)) return true;
      if (legal(state).includes("kick")) return action !== "kick";
      const gap = ([x = 0, y = 0]: readonly number[]) =>
        Math.max(Math.abs(x - state.ball[0]), Math.abs(y - state.ball[1]));
      // One step nearer; or, with the ball in the last column, one step from where it is.
      const least = Math.abs(gap(state.turn === 1 ? state.p1 : state.p2) - 1);
      return gap(action.split(",").map(Number)) !== least;
    });
    expect(wrong.map(show)).toEqual([]);
  },
);

test("medium breaks ties evenly", () => {
  const random = new Random("ties");
  const counts = tally(3000, () => medium(at("0,1 4,1 4,1 1"), random));
  expect(Object.keys(counts).sort()).toEqual(["1,0", "1,1", "1,2"]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(900);
});

test.each([1, 2] as const)("medium in seat %i beats random four times in five", SLOW, (seat) => {
  let wins = 0;
  for (let i = 0; i < 1000; i++) {
    const match = new Match(goldenGoal, { kickoff: i % 2 ? 1 : 2, maxActions: 500 }, `match ${i}`);
    const winner = playOut(match, seat === 1 ? [bots.medium, randomBot] : [randomBot, bots.medium]);
    if (winner === seat) wins++;
  }
  expect(wins).toBeGreaterThan(800);
});
