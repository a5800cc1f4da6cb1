import { type Run, runPiped } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

function simulate(flags: string): Promise<Run> {
  return runPiped(`simulate golden-goal ${flags}`);
}

function summaryOf({ stdout }: Run) {
  return JSON.parse(stdout) as {
    wins: [number, number];
    draws: number;
    interval: [number, number];
  };
}

it("reports wins, draws, length and an interval, alike in JSON and in words", async () => {
  const flags = "--p1 perfect --p2 medium --games 1,000 --seed 1";
  const [json, words] = await Promise.all([simulate(`${flags} --json`), simulate(flags)]);
  const { wins, draws, interval } = summaryOf(json);
  expect(wins[0] + wins[1] + draws).toBe(1000);
  expect(Math.abs(wins[0] - 800)).toBeLessThan(40);
  expect(interval).toEqual([-0.025, 0.025].map((off) => expect.closeTo(wins[0] / 1000 + off, 2)));
  expect(words.stdout).toMatch(
    new RegExp(
      `perfect, wins ${wins[0]} .*95% interval.*medium, wins ${wins[1]} .*Draws.*mean`,
      "s",
    ),
  );
});

it("repeats a run from the seed that it prints, and only from that", async () => {
  const flags = "--p1 easy --p2 easy --games 200 --time 1m --skill --json";
  const first = await simulate(flags);
  const { seed, ...figures } = JSON.parse(first.stdout);
  const [same, other] = await Promise.all([simulate(`${flags} --seed ${seed}`), simulate(flags)]);
  expect(same.stdout).toBe(first.stdout);
  expect(JSON.parse(other.stdout)).not.toMatchObject(figures);
});
