import { ManualTime } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { Scheduler } from "./scheduler.ts";
import type { Deal, Runner, Span } from "./series.ts";

/** Plays 2,000 games on runners that take so many milliseconds a game. A game's length is its number. */
async function share(
  paces: readonly number[],
  { failsFrom = Infinity, enoughAt = Infinity, block = 0, replayBytes = 0 } = {},
) {
  const time = new ManualTime();
  const lengths: number[] = [];
  const played = paces.map(() => 0);
  const deals = paces.map((): Deal[] => []);
  const count = block || 2000;
  const spans = Array.from(
    { length: 2000 / count },
    (_, index): Span => ({ first: 5 + index * count, count, isBlock: block > 0 }),
  );
  const onResult = ({ length }: { length: number }) => lengths.push(length) === enoughAt;
  const scheduler = new Scheduler(
    { spans: spans.values(), stride: 1, largestBatch: 100, onResult },
    time,
  );
  const replay = { text: "x".repeat(replayBytes) };
  for (const [runner, pace] of paces.entries()) {
    const play: Runner["play"] = async (deal) => {
      const { first, count } = deal;
      deals[runner]!.push(deal);
      await new Promise((resolve) => time.after(count * pace, () => resolve(0)));
      played[runner]! += count;
      const games = Array.from({ length: count }, (_, index) => first + index);
      const failed = games.find((game) => game >= failsFrom);
      return {
        results: games
          .filter((game) => game < failsFrom)
          .map((length) => ({ winner: 1, length, replay })),
        failure: failed === undefined ? undefined : { game: failed, cause: "oops" },
      };
    };
    scheduler.feed({ play, close: async () => {} }, 50, block > 0);
  }
  let ending: unknown[] | undefined;
  void scheduler.finished.then((failure) => {
    ending = [failure];
  });
  while (!ending) {
    time.advance(25);
    await new Promise(setImmediate);
  }
  return { lengths, played, deals, failure: ending[0] };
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

it.each([0, 1 << 20])(
  "deals a whole block to one runner, with replays of %i bytes",
  async (replayBytes) => {
    const { lengths, deals } = await share([3, 1, 9], { block: 100, replayBytes });
    expect(lengths).toEqual(numbers(2000));
    for (const own of deals) {
      expect(own.length).toBeGreaterThan(1);
      for (const [index, { first, count, isLast }] of own.entries()) {
        expect(isLast).toBe((first + count) % 100 === 5);
        if (!isLast) expect(own[index + 1]?.first).toBe(first + count);
      }
    }
  },
);
