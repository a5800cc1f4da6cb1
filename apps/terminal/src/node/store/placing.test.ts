import * as fs from "node:fs";
import { join } from "node:path";
import type { Context } from "@ballpark/play";
import { RecordedMatch } from "@ballpark/play/match";
import { HighScores, loadRecords } from "@ballpark/play/replays";
import { readPlugin } from "@ballpark/plugin";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { emptyHome, runOnFiles } from "../../../test/home.ts";
import { fileStore } from "./file-store.ts";
import { replaysFolder } from "./folders.ts";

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
const participants = [{ who: "human" }, { who: "machine" }] as const;

beforeEach(() => void emptyHome());
afterEach(() => void vi.restoreAllMocks());

let played = 0;

function play(score: number, rulesVersion = 1): string {
  const entry = readPlugin({ game: { ...game, rulesVersion }, draw() {} }, "boast.mjs");
  const { context } = runOnFiles();
  // Each game has a millisecond of its own, in its first line and in its name.
  context.platform.time.advance(++played);
  vi.spyOn(Date, "now").mockReturnValue(context.platform.date());
  const recorded = new RecordedMatch(context, entry, { config: {}, participants });
  recorded.match.play({ p1: `${score}` });
  recorded.close();
  return recorded.path!;
}

function reading(): Context {
  const { context } = runOnFiles();
  vi.spyOn(context.platform, "soon").mockImplementation(queueMicrotask);
  return context;
}

const edit = (path: string, from: string, to: string) =>
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(from, to));

it("places each game, also after games that never asked", async () => {
  const scores = new HighScores(reading());
  expect((await scores.placingOf(play(5)))?.rank).toBe(1);
  play(7);
  const ranks = [];
  for (const score of [5, 5, 8, 7, 1]) ranks.push((await scores.placingOf(play(score)))?.rank);
  expect(ranks).toEqual([3, undefined, 1, 3, undefined]);
});

it.each<[string, (best: string) => void, number]>([
  ["the best is deleted", (best) => fs.unlinkSync(best), 1],
  ["the best is damaged", (best) => edit(best, '"p1":"9"', '"p1":"8"'), 1],
  ["the best is copied", (best) => fs.copyFileSync(best, `${best}.ballpark`), 2],
  [
    "the best is copied as Windows would save it",
    (best) => {
      const text = `\uFEFF${fs.readFileSync(best, "utf8").replaceAll("\n", "\r\n")}`;
      fs.writeFileSync(join(replaysFolder(), "mine.ballpark"), text, "utf16le");
    },
    2,
  ],
  [
    "the best is damaged, but has a whole copy",
    (best) => {
      fs.copyFileSync(best, join(replaysFolder(), "mine.ballpark"));
      edit(best, '"p1":"9"', '"p1":"8"');
    },
    2,
  ],
])("agrees with the records when %s", async (_, change, rank) => {
  const scores = new HighScores(reading());
  const best = play(9);
  await scores.read();
  change(best);
  const path = play(5);
  expect((await scores.placingOf(path))?.rank).toBe(rank);
  const { highScores } = await loadRecords(reading());
  expect(highScores.find(({ replay }) => replay === path)?.rank).toBe(rank);
});

it("reads in slices, and at the end only the games that are new, another Ballpark's too", async () => {
  for (let count = 0; count < 30; count++) play(1);
  const context = reading();
  const scores = new HighScores(context);
  await scores.read();
  expect(context.platform.soon).toHaveBeenCalledTimes(2);
  const [other, own] = [play(9), play(5)];
  const reads = vi.spyOn(fileStore, "readEnds");
  expect((await scores.placingOf(own))?.rank).toBe(2);
  expect(new Set(reads.mock.calls.map(([path]) => path))).toEqual(new Set([other, own]));
});

it("keeps a table for each version of the rules", async () => {
  for (const score of [9, 8, 7]) play(score);
  const path = play(1, 2);
  expect(await new HighScores(reading()).placingOf(path)).toEqual({
    category: "solo, rules 2",
    rank: 1,
  });
  expect((await loadRecords(reading())).highScores.at(-1)).toMatchObject({
    rules: 2,
    rank: 1,
    replay: path,
  });
});
