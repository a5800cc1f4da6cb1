import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { KINDS, noise, playPairs, ROUNDS, report, scoreAt, tallyOf } from "../test/pairs.ts";
import { ratings } from "./ratings.ts";
import { scoreOf } from "./score.ts";

const met = (first, second, pairs, singles) => ({ first, second, tally: tallyOf(pairs, singles) });

function roundRobin(count, play) {
  const encounters = [];
  for (let first = 0; first < count; first++)
    for (let second = first + 1; second < count; second++)
      encounters.push({ first, second, tally: play(first, second) });
  return encounters;
}

test.each([
  [[1000, 0, 6000, 0, 9000]],
  [[4000, 0, 0, 0, 12_000]],
  [[0, 0, 8000, 0, 8000]],
  [[0, 1000, 1000, 11_000, 3000]],
])("two bots share the Elo of their score and its interval: %j", (pairs) => {
  const [first, second] = ratings(2, [met(0, 1, pairs)]);
  const { score, interval } = scoreOf(tallyOf(pairs));
  expect(second.elo).toBeCloseTo(-first.elo, 6);
  expect(scoreAt(2 * first.elo)).toBeCloseTo(score, 4);
  for (const end of [0, 1]) expect(scoreAt(2 * first.interval[end])).toBeCloseTo(interval[end], 3);
});

test("the order, the sides and the splitting of encounters change nothing", () => {
  const whole = [
    met(0, 1, [1, 2, 3, 4, 5], [1, 0, 0]),
    met(0, 2, [0, 0, 1, 0, 7]),
    met(1, 2, [3, 1, 4]),
  ];
  const parts = [
    met(2, 1, [0, 0, 4, 1, 3]),
    met(1, 0, [5, 4], [0, 0, 1]),
    met(0, 2, [0, 0, 1, 0, 7]),
    met(0, 1, [1, 2, 3]),
  ];
  expect(ratings(3, parts)).toEqual(ratings(3, whole));
});

test("a bot that wins everything is surely the best, by an unknown margin", () => {
  const sweep = [0, 0, 0, 0, 50];
  const [best, next] = ratings(3, [
    met(0, 1, sweep),
    met(0, 2, sweep),
    met(1, 2, [10, 0, 30, 0, 10]),
  ]);
  expect(best.interval[0]).toBeGreaterThan(next.interval[1]);
  expect(best.interval[1] - best.elo).toBeGreaterThan(2 * (best.elo - best.interval[0]));
});

test("a bot without games could be anywhere", () => {
  const [, , idle] = ratings(3, [met(0, 1, [5, 5, 5, 5, 9]), met(0, 2, [])]);
  expect(idle.elo).toBeCloseTo(0, 6);
  expect(idle.interval).toEqual([expect.closeTo(-1280, 0), expect.closeTo(1280, 0)]);
});

test("one bot is its own mean, and none have no ratings", () => {
  expect(ratings(1, [])).toEqual([{ elo: 0, interval: [0, 0] }]);
  expect(ratings(0, [])).toEqual([]);
});

test.each([
  [0, 0],
  [0, 2],
  [-1, 1],
  [0.5, 1],
])("bots %d and %d of two are refused", (first, second) => {
  expect(() => ratings(2, [met(first, second, [])])).toThrow("two different bots from 0 to 1");
});

test("wild results give finite ratings, with a mean of 0, inside their intervals", {
  timeout: 5000 * ROUNDS,
}, () => {
  const random = new Random("wild");
  for (let trial = 0; trial < 100 * ROUNDS; trial++) {
    const count = random.int(2, 7);
    const counts = () => Array.from({ length: 5 }, () => random.pick([0, 0, 0, 0, 0, 1, 30, 1e6]));
    const play = trial % 10 ? () => tallyOf(counts()) : () => tallyOf([10 ** random.int(0, 6)]);
    const rated = ratings(count, roundRobin(count, play));
    expect(rated.reduce((sum, { elo }) => sum + elo, 0)).toBeCloseTo(0, 2);
    for (const { elo, interval } of rated) {
      const [low, high] = interval;
      expect(
        -20_000 < low && low < elo && elo < high && high < 20_000,
        `${trial}: ${low} ${elo} ${high}`,
      ).toBe(true);
    }
  }
});

const FIELDS = {
  even: [0, 0],
  spread: [-150, -50, 50, 150],
  lopsided: [-600, -100, 0, 700],
};

test.each(Object.keys(KINDS))(
  "the intervals hold the true Elo with %s pairs",
  { timeout: 10_000 * ROUNDS },
  (kind) => {
    const random = new Random("ratings", kind);
    const trials = 50 * ROUNDS;
    for (const [field, elos] of Object.entries(FIELDS)) {
      const rates = [2, 10, 100].map((pairs) => {
        const play = (a, b) => playPairs(pairs, scoreAt(elos[a] - elos[b]), KINDS[kind], random);
        const held = elos.map(() => 0);
        for (let trial = 0; trial < trials; trial++) {
          const rated = ratings(elos.length, roundRobin(elos.length, play));
          for (const [bot, { interval }] of rated.entries())
            if (interval[0] <= elos[bot] && elos[bot] <= interval[1]) held[bot]++;
        }
        return Math.min(...held) / trials;
      });
      report(`Elo, ${field} field, ${kind}: ${rates.map((rate) => rate.toFixed(3)).join(" ")}`);
      expect(Math.min(...rates)).toBeGreaterThan(0.94 - noise(trials));
    }
  },
);
