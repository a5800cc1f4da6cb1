import * as fs from "node:fs";
import { join } from "node:path";
import { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import { placingOf } from "@ballpark/play/replays/placing.ts";
import { loadRecords } from "@ballpark/play/replays/records.ts";
import { readPlugin } from "@ballpark/plugin";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { emptyHome, runOnFiles } from "../../../test/home.ts";
import { fileStore } from "./file-store.ts";
import { dataPath, replaysFolder } from "./folders.ts";

/** A game for one, who names the score. */
const game = {
  id: "boast",
  start: () => 0,
  seats: (score: number) => (score ? [] : [1]),
  legal: () => [..."123456789"],
  step: (_: number, { p1 }: { p1: string }) => ({ state: Number(p1), events: [] }),
  winner: (score: number) => (score ? 1 : null),
  score: (score: number) => [score, 0],
};
const entry = readPlugin({ game, draw() {} }, "boast.mjs");
const participants = [{ who: "human" }, { who: "machine" }] as const;
const cachePath = () => dataPath("high-scores.cache");

beforeEach(() => void emptyHome());
afterEach(() => void vi.restoreAllMocks());

function play(score: number): string {
  const recorded = new RecordedMatch(runOnFiles().context, entry, { config: {}, participants });
  recorded.match.play({ p1: `${score}` });
  recorded.close();
  return recorded.path!;
}

async function rankOf(path: string): Promise<number | undefined> {
  return (await placingOf(runOnFiles().context, path))?.rank;
}

/** A test is quicker than the clock of some file systems. */
function later(change: () => void): void {
  change();
  fs.utimesSync(replaysFolder(), 1, 1);
}

it("places each game without listing the folder, also after games that never asked", async () => {
  expect(await rankOf(play(5))).toBe(1);
  const listings = [vi.spyOn(fileStore, "games"), vi.spyOn(fileStore, "eachGame")];
  play(7);
  const ranks = [];
  for (const score of [5, 5, 8, 7, 1]) ranks.push(await rankOf(play(score)));
  expect(ranks).toEqual([3, undefined, 1, 3, undefined]);
  for (const listing of listings) expect(listing).not.toHaveBeenCalled();
});

const edit = (path: string, from: string | RegExp, to: string) =>
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(from, to));

it.each<[string, (best: string) => void, number]>([
  ["the best is deleted", (best) => later(() => fs.unlinkSync(best)), 1],
  ["the best is damaged", (best) => edit(best, '"p1":"9"', '"p1":"8"'), 1],
  ["a game is copied in", (best) => later(() => fs.copyFileSync(best, `${best}.ballpark`)), 3],
  ["the cache is deleted", () => fs.unlinkSync(cachePath()), 2],
  ["the cache is cut short", () => fs.truncateSync(cachePath(), 60), 2],
  ["the cache is changed", () => edit(cachePath(), "boast solo", "toast solo"), 2],
  ["there can be no cache", () => [fs.unlinkSync(cachePath()), fs.mkdirSync(cachePath())], 2],
])("agrees with the records when %s", async (_, change, rank) => {
  const best = play(9);
  await rankOf(best);
  change(best);
  const path = play(5);
  expect(await rankOf(path)).toBe(rank);
  const { highScores } = await loadRecords(runOnFiles().context);
  expect(highScores.find(({ replay }) => replay === path)?.rank).toBe(rank);
});

it("rebuilds in slices, and counts a game that another Ballpark ends meanwhile", async () => {
  const text = fs.readFileSync(play(1));
  for (let i = 0; i < 30; i++) fs.writeFileSync(join(replaysFolder(), `${i}.ballpark`), text);
  const { context } = runOnFiles();
  const slices = vi.spyOn(context.platform, "soon").mockImplementation((goOn) => {
    play(9);
    goOn();
  });
  await placingOf(context, play(2));
  expect(slices).toHaveBeenCalledOnce();
  const listing = vi.spyOn(fileStore, "eachGame");
  expect(await rankOf(play(5))).toBe(2);
  expect(listing).not.toHaveBeenCalled();
});
