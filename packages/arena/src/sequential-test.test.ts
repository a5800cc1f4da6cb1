import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { KINDS, noise, playPair, ROUNDS, report, scoreAt, tallyOf } from "../test/pairs.ts";
import { sequentialTest } from "./sequential-test.ts";

function run(elo, addPair) {
  const tally = tallyOf([]);
  for (let pairs = 1; pairs < 1e6; pairs++) {
    addPair(tally);
    const { verdict } = sequentialTest(tally, elo);
    if (verdict) return { verdict, pairs };
  }
  throw new Error("The test did not end");
}

test("it starts at 0, between the bounds for errors of 5%", () => {
  const { verdict, llr, bounds } = sequentialTest(tallyOf([]), 10);
  expect([verdict, llr]).toEqual([null, 0]);
  expect(bounds).toEqual([expect.closeTo(-2.944, 3), expect.closeTo(2.944, 3)]);
});

test("with only double wins and double losses, it is Wald's test of a coin", () => {
  const wald = 60 * Math.log(2 * scoreAt(50)) + 40 * Math.log(2 * scoreAt(-50));
  expect(sequentialTest(tallyOf([40, 0, 0, 0, 60]), 50).llr).toBeCloseTo(wald, 9);
});

test("with many pairs, it agrees with the normal approximation", () => {
  const [mean, variance] = [0.505, 0.075 - 0.005 ** 2];
  const normal = (10_000 * (scoreAt(5) - 0.5) * (2 * mean - 0.5 - scoreAt(5))) / (2 * variance);
  expect(sequentialTest(tallyOf([950, 2000, 4000, 2000, 1050]), 5).llr).toBeCloseTo(normal, 2);
});

test("it ends when every pair is level", () => {
  expect(run(10, (tally) => tally.add(1, 0))).toEqual({ verdict: "not-better", pairs: 101 });
});

test.each([1, 10, 100, 1000])("a lucky streak is not taken for %i Elo", (elo) => {
  const { verdict, pairs } = run(elo, (tally) => tally.add(1, 1));
  expect(verdict).toBe("better");
  expect(0.5 ** pairs).toBeLessThan(0.05);
});

test.each([0, -5, 1001, Number.NaN])("%d Elo is refused", (elo) => {
  expect(() => sequentialTest(tallyOf([]), elo)).toThrow(`above 0 and at most 1000, not ${elo}`);
});

test.each(Object.keys(KINDS))(
  "both errors stay at one in twenty with %s pairs",
  { timeout: 10_000 * ROUNDS },
  (kind) => {
    const random = new Random("sequential", kind);
    const trials = 200 * ROUNDS;
    for (const elo of ROUNDS > 1 ? [20, 50, 200] : [50, 200]) {
      for (const [truth, wrong] of [
        [0, "better"],
        [elo, "not-better"],
      ]) {
        const runs = Array.from({ length: trials }, () =>
          run(elo, (tally) => playPair(tally, scoreAt(truth), KINDS[kind], random)),
        );
        const rate = runs.filter(({ verdict }) => verdict === wrong).length / trials;
        const pairs = Math.round(runs.reduce((sum, { pairs }) => sum + pairs, 0) / trials);
        report(
          `test for ${elo} at ${truth}, ${kind}: wrong ${rate.toFixed(3)}, after ${pairs} pairs`,
        );
        expect(rate).toBeLessThan(0.05 + noise(trials));
      }
    }
  },
);
