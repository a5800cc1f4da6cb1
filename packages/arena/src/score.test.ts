import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { KINDS, noise, playPairs, ROUNDS, report, tallyOf } from "../test/pairs.ts";
import { scoreOf } from "./score.ts";

const widthOf = (tally) => scoreOf(tally).interval[1] - scoreOf(tally).interval[0];

test("a draw counts as half, and a game without a twin as one game", () => {
  expect(scoreOf(tallyOf([0, 1, 2, 0, 1], [0, 1, 1])).score).toBe(6 / 10);
});

test("no games say nothing", () => {
  expect(scoreOf(tallyOf([]))).toEqual({ score: 0.5, interval: [0, 1] });
});

test("with many pairs it is the usual interval of their mean", () => {
  const error = Math.sqrt(0.075 / 100_000);
  const { interval } = scoreOf(tallyOf([10_000, 20_000, 40_000, 20_000, 10_000]));
  expect(interval[0]).toBeCloseTo(0.5 - 1.96 * error, 4);
  expect(interval[1]).toBeCloseTo(0.5 + 1.96 * error, 4);
});

test("twins that end alike are worth one game", () => {
  expect(scoreOf(tallyOf([30, 0, 0, 0, 70]))).toEqual(scoreOf(tallyOf([], [30, 0, 70])));
  expect(widthOf(tallyOf([25, 0, 50, 0, 25]))).toBeLessThan(
    0.8 * widthOf(tallyOf([50, 0, 0, 0, 50])),
  );
});

test("every small tally has an interval around its score, within 0 and 1", () => {
  for (let code = 1; code < 3 ** 8; code++) {
    const counts = [...code.toString(3).padStart(8, "0")].map((digit) => [0, 1, 500][digit]);
    const { score, interval } = scoreOf(tallyOf(counts.slice(0, 5), counts.slice(5)));
    const [low, high] = interval;
    expect(0 <= low && low <= score && score <= high && high <= 1 && low < high, `${counts}`).toBe(
      true,
    );
  }
});

test.each(Object.keys(KINDS))(
  "the interval holds the true score of %s pairs",
  { timeout: 5000 * ROUNDS },
  (kind) => {
    const random = new Random("score", kind);
    const trials = 400 * ROUNDS;
    for (const pairs of [2, 5, 20, 100, 500]) {
      const rates = [0.5, 0.65, 0.9, 0.99].map((score) => {
        let held = 0;
        for (let trial = 0; trial < trials; trial++) {
          const [low, high] = scoreOf(playPairs(pairs, score, KINDS[kind], random)).interval;
          if (low <= score && score <= high) held++;
        }
        return held / trials;
      });
      report(`score, ${pairs} ${kind} pairs: ${rates.map((rate) => rate.toFixed(3)).join(" ")}`);
      expect(Math.min(...rates)).toBeGreaterThan(0.95 - noise(trials));
    }
  },
);
