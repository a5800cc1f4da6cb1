import { ManualTime } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import type { Runner } from "./series.ts";
import { ShareOut } from "./share-out.ts";

/** Plays 2,000 games on runners that take so many milliseconds a game. A game's length is its number. */
async function share(paces: readonly number[], { failsFrom = Infinity, enoughAt = Infinity } = {}) {
  const time = new ManualTime();
  const lengths: number[] = [];
  const played = paces.map(() => 0);
  const onResult = ({ length }: { length: number }) => lengths.push(length) === enoughAt;
  const shareOut = new ShareOut({ from: 5, to: 2005, largestBatch: 100, onResult }, time);
  for (const [runner, pace] of paces.entries()) {
    const play: Runner["play"] = async (first, count) => {
      await new Promise((resolve) => time.after(count * pace, () => resolve(0)));
      played[runner]! += count;
      const games = Array.from({ length: count }, (_, index) => first + index);
      const failed = games.find((game) => game >= failsFrom);
      return {
        results: games.filter((game) => game < failsFrom).map((length) => ({ winner: 1, length })),
        failure: failed === undefined ? undefined : { game: failed, cause: "oops" },
      };
    };
    shareOut.feed({ play, close: async () => {} }, 50);
  }
  let ending: unknown[] | undefined;
  void shareOut.finished.then((failure) => {
    ending = [failure];
  });
  while (!ending) {
    time.advance(25);
    await new Promise(setImmediate);
  }
  return { lengths, played, failure: ending[0] };
}

const numbers = (count: number) => Array.from({ length: count }, (_, index) => 5 + index);

it("gives every result once and in order, and most games to the quickest runner", async () => {
  const { lengths, played, failure } = await share([7, 1, 400]);
  expect([lengths, failure]).toEqual([numbers(2000), undefined]);
  expect(played[1]).toBeGreaterThan(1000);
});

it("ends with the first failure by number, not by time", async () => {
  const { lengths, failure } = await share([400, 1], { failsFrom: 5 });
  expect([lengths, failure]).toEqual([[], { game: 5, cause: "oops" }]);
});

it("stops at the result that is enough, and ignores what was played beyond it", async () => {
  const { lengths, failure } = await share([30, 1], { enoughAt: 101, failsFrom: 107 });
  expect([lengths, failure]).toEqual([numbers(101), undefined]);
});
