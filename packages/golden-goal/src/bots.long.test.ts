import { Match, playOut, randomBot } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { ask } from "../test/matches.ts";
import { at, everyPosition, legal, show, start, tally } from "../test/play.ts";
import { type BotName, bots, type GoldenGoalState, goldenGoal, rateActions } from "./mod.ts";

const SLOW = { timeout: 120_000 };

const medium = (state: GoldenGoalState, random: Random) => ask("medium", state, random);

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

function lossOf(name: BotName, state: GoldenGoalState, random: Random): number {
  const action = ask(name, state, random);
  return rateActions(state).find((rated) => rated.action === action)!.loss;
}

test("easy mostly plays as medium does, but may do anything", () => {
  const random = new Random("easy");
  const counts = tally(2000, () => ask("easy", start(), random));
  expect(Object.keys(counts).sort()).toEqual(legal(start()));
  expect(counts.kick! / 2000).toBeCloseTo(0.6, 1);
});

test("hard makes mistakes now and then, and only small ones", SLOW, () => {
  const random = new Random("hard");
  const losses = everyPosition().map((state) => lossOf("hard", state, random));
  const share = losses.filter((loss) => loss > 0).length / losses.length;
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.3);
  expect(Math.max(...losses)).toBeLessThanOrEqual(0.15);
});

test.each([null, [1, 4] as const].map((skill) => ({ skill })))(
  "perfect takes a best action in every position, at skill $skill",
  SLOW,
  ({ skill }) => {
    const random = new Random("perfect");
    const wrong = everyPosition().filter(
      (state) => lossOf("perfect", { ...state, skill }, random) !== 0,
    );
    expect(wrong.map(show)).toEqual([]);
  },
);

test("perfect breaks ties evenly", () => {
  const random = new Random("ties");
  const counts = tally(1000, () => ask("perfect", start(), random));
  expect(Object.keys(counts).sort()).toEqual(["2,0", "2,2"]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(450);
});

/** The shares of matches won, lost and drawn, with seats and kick-off taken in turn. */
function duel(name: BotName, other: BotName, matches: number) {
  const counts = { won: 0, lost: 0, drawn: 0 };
  for (let i = 0; i < matches; i++) {
    const match = new Match(goldenGoal, { kickoff: i % 2 ? 1 : 2, maxActions: 500 }, `duel ${i}`);
    const seat = i % 4 < 2 ? 1 : 2;
    const winner = playOut(
      match,
      seat === 1 ? [bots[name], bots[other]] : [bots[other], bots[name]],
    );
    counts[winner === "draw" ? "drawn" : winner === seat ? "won" : "lost"] += 1 / matches;
  }
  return counts;
}

test.each([
  ["easy", "random"],
  ["medium", "easy"],
  ["hard", "medium"],
  ["perfect", "hard"],
] as const)("%s clearly beats %s", SLOW, (name, other) => {
  const { won, lost } = duel(name, other, 1000);
  expect(won).toBeGreaterThan(Math.max(0.5, 1.5 * lost));
});

test("perfect wins about 80% against medium and 96% against random", SLOW, () => {
  expect(Math.abs(duel("perfect", "medium", 2000).won - 0.8)).toBeLessThan(0.03);
  expect(Math.abs(duel("perfect", "random", 1000).won - 0.96)).toBeLessThan(0.02);
});

test("two perfect bots stall in over half their matches", SLOW, () => {
  expect(duel("perfect", "perfect", 300).drawn).toBeGreaterThan(0.5);
});

test("medium chooses from the list that it is given", () => {
  const view = { state: at("0,1 4,1 4,1 1"), seat: 1, random: new Random("list") } as const;
  expect(bots.medium({ ...view, legal: ["0,0", "1,2"] })).toBe("1,2");
  expect(bots.medium({ ...view, legal: ["0,0"] })).toBe("0,0");
});
