import { MemoryPlatform, MemoryStore } from "@ballpark/platform/testing";
import { expect, it, vi } from "vitest";
import { sticks } from "../../test/modules.ts";
import { createContext } from "../context.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { setupOf } from "../match/setup.ts";
import { watchSounds } from "../picture/sounds.ts";
import { HighScores } from "./placing.ts";
import { loadRecords } from "./records.ts";

/** A game for one, who names the score. */
const RULES = {
  start: () => 0,
  seats: (score) => (score ? [] : [1]),
  legal: () => [..."123456789"],
  step: (_, { p1 }) => ({ state: Number(p1), events: [p1] }),
  winner: (score) => (score ? 1 : null),
  score: (score) => [score, 0],
};
const highScoreOf = ({ end }) => ({ score: end.score[0] * 10, category: "tens" });

function run(store, fields?: object) {
  const modules = fields ? { "a.mjs": sticks(RULES, fields) } : {};
  const platform = new MemoryPlatform({ store, modules });
  vi.spyOn(platform, "soon").mockImplementation(queueMicrotask);
  return createContext(platform, []);
}

async function played(fields: object, ...scores: number[]) {
  const store = new MemoryStore();
  const context = run(store, fields);
  await context.library.add("a.mjs");
  const entry = await context.library.open("sticks");
  const sounds: string[] = [];
  let path = "";
  for (const score of scores) {
    context.platform.time.advance(1000);
    const recorded = new RecordedMatch(context, entry, await setupOf(context, entry, {}));
    watchSounds(context, recorded, (heard) => sounds.push(...heard));
    recorded.match.play({ p1: `${score}` });
    recorded.close();
    path = recorded.path;
  }
  return { store, context, path, sounds };
}

async function table(context) {
  const { highScores } = await loadRecords(context);
  return highScores.map(({ category, score }) => `${category} ${score}`);
}

it("gives a plug-in its own sounds", async () => {
  const { sounds } = await played({ soundOf: (event) => (event > 5 ? "bonus" : null) }, 1, 9);
  expect(sounds).toEqual(["win", "bonus", "win"]);
});

it("files a plug-in's scores as it says, at the end of a game and in a later run", async () => {
  const fields = { highScoreOf, isEndless: true };
  const { store, context, path } = await played(fields, 4, 3, 2, 1);
  const placing = await new HighScores(context).placingOf(path);
  expect(placing).toEqual({ category: "tens", rank: 4, among: 4 });
  expect(await table(run(store, fields))).toEqual(["tens 40", "tens 30", "tens 20", "tens 10"]);
});

it.each([
  ["has gone", undefined, "there is no file at a.mjs"],
  ["answers wrongly", { highScoreOf: () => 7 }, "a.mjs: highScoreOf must return"],
])("files them the usual way, and says why, when its module %s", async (_, fields, cause) => {
  const context = run((await played({ highScoreOf }, 4)).store, fields);
  expect(await table(context)).toEqual(["solo 4"]);
  expect(context.platform.errors).toContain(cause);
});

it.each([
  ["has no say in them", {}, false],
  ["was removed", { highScoreOf }, true],
])("runs no module that %s", async (_, fields, isRemoved) => {
  const context = run((await played(fields, 4)).store, fields);
  if (isRemoved) context.library.remove("sticks");
  const loads = vi.spyOn(context.platform.modules, "loadGame");
  expect(await table(context)).toEqual(["solo 4"]);
  expect(loads).not.toHaveBeenCalled();
});

it("learns that a module has gained a say, when it next loads", async () => {
  const { store } = await played({}, 4);
  await run(store, { highScoreOf }).library.open("sticks");
  expect(await table(run(store, { highScoreOf }))).toEqual(["tens 40"]);
});
