import { createContext } from "@ballpark/play/context.ts";
import { MemoryPlatform } from "@ballpark/play/testing/memory-platform.ts";
import { expect, it } from "vitest";
import { simulate } from "./simulate.ts";

/** One player, who gains a point or loses one, twice. */
const TWICE = {
  id: "twice",
  start: () => [],
  seats: (points: number[]) => (points.length < 2 ? [1] : []),
  legal: () => ["1", "-1"],
  step: (points: number[], { p1 }: { p1: string }) => ({ state: [...points, +p1], events: [] }),
  winner: (points: number[]) => (points.length < 2 ? null : 1),
  score: (points: number[]) => [points.reduce((sum, each) => sum + each, 0), 0],
};

async function simulated(game: object, json = false): Promise<string> {
  const platform = new MemoryPlatform({ modules: { "game.mjs": { game, draw() {} } } });
  const context = createContext(platform, []);
  const flags = { p1: "random", games: 50, seed: "s", json };
  await simulate(context, await context.library.open("game.mjs"), flags);
  return platform.output;
}

it("gives the scores of a game that is played alone", async () => {
  expect(await simulated(TWICE)).toMatch(/\nScore: mean -?0\.\d, lowest -2, highest 2\n$/);
  expect(JSON.parse(await simulated(TWICE, true)).score).toMatchObject({ min: -2, max: 2 });
  expect(await simulated({ ...TWICE, score: undefined })).not.toContain("Score");
});

it("gives up on a plug-in's match that never ends", async () => {
  const endless = { ...TWICE, step: () => ({ state: [], events: [] }) };
  await expect(simulated(endless)).rejects.toThrow(
    "in game 1 of seed s, game.mjs: the match has no end after 100000 steps.",
  );
});
