import { readFileSync } from "node:fs";
import { clickOn, KEYS, MemoryStore, press, start, storedData, tap } from "@ballpark/cli/testing";
import { MemoryPlatform } from "@ballpark/platform/testing";
import { createContext } from "@ballpark/play";
import { loadBackup, saveBackup } from "@ballpark/play/backup";
import { expect, it, vi } from "vitest";
import { GAMES } from "../src/games.ts";

const FIXTURE = readFileSync(
  new URL("../../../fixtures/backup/everything.json", import.meta.url),
  "utf8",
);

const contextOn = (store) =>
  createContext(Object.assign(new MemoryPlatform(), { store, soon: setImmediate }), GAMES);
const contentsOf = (store) => [store.settings.text, store.progress.text, store.replays];
const progressWith = (parts) =>
  JSON.stringify({ format: "ballpark-progress", version: 1, ...parts });

async function saved(store) {
  await saveBackup(contextOn(store), "all.json");
  return store.readReplay("all.json");
}

function load(store, text) {
  store.files.set("in.json", { text });
  return loadBackup(contextOn(store), "in.json");
}

it.each([
  ["as it is", FIXTURE],
  ["with a mark and CRLF", `\uFEFF${FIXTURE.replaceAll("\n", "\r\n")}`],
  ["laid out anew", JSON.stringify(JSON.parse(FIXTURE), null, 2)],
])("loads version 1 %s, and a second time changes nothing", async (_, text) => {
  const store = new MemoryStore();
  expect(await load(store, text)).toBe("Loaded settings, progress and 10 new games.");
  expect(store.replays.slice(0, 9)).toEqual(storedData().replays);
  expect(store.games().filter(({ status }) => status === "unfinished")).toHaveLength(3);
  expect(JSON.parse(store.settings.text)).toEqual(JSON.parse(storedData().settings.text));
  expect(JSON.parse(store.progress.text).puzzles.solved).toHaveLength(3);
  const before = contentsOf(store);
  expect(await load(store, text)).toContain("0 new games (10 here already)");
  expect(contentsOf(store)).toEqual(before);
});

it.each([
  ["", "it is empty"],
  ["hello", "it is not a file of Save everything"],
  ["null", "it is not a file of Save everything"],
  [FIXTURE.slice(0, -9), "it is damaged, or cut short"],
  [FIXTURE.replace("12345678", "12345679"), "it is damaged: its checksum does not match"],
  [FIXTURE.replace(/^.*"finished".*\n/m, ""), "it is damaged: its checksum does not match"],
  [
    FIXTURE.replace('"games":[', '"games":[null,'),
    "it is damaged: a part is missing, or of the wrong kind",
  ],
  [
    FIXTURE.replace('"version":1', '"version":2'),
    "it is from a later Ballpark, so upgrade this one",
  ],
])("refuses a bad file, and changes nothing (%#)", async (text, cause) => {
  const store = new MemoryStore();
  await expect(load(store, text)).rejects.toThrow(
    `Cannot load in.json: ${cause}. Nothing was changed.`,
  );
  expect(contentsOf(store)).toEqual(["", "", []]);
});

it("keeps the settings that were chosen here, and carries no added game", async () => {
  const [here, there] = [new MemoryStore(), new MemoryStore()];
  here.settings.text = '{ "name": "Ann", "keys": { "kick": "j" } } // mine';
  there.settings.text = '{ "name": "Bo", "sound": true, "keys": { "kick": "x", "undo": "z" } }';
  there.addedGames.text = '{ "version": 1, "games": [{ "id": "a", "path": "/a.mjs" }] }';
  await load(here, await saved(there));
  const keys = { kick: "j", undo: "z" };
  expect(contextOn(here).settings.current).toMatchObject({ name: "Ann", sound: true, keys });
  expect([here.settings.text, here.addedGames.text]).toEqual([
    expect.stringContaining("// mine"),
    "",
  ]);
});

it("merges progress, and an earlier copy revives no streak", async () => {
  const [here, there] = [new MemoryStore(), new MemoryStore()];
  here.progress.text = progressWith({
    tutorial: "skipped",
    puzzles: { solved: ["a"], missed: ["b", "c"], streak: 1, bestStreak: 5, lastDay: 100, days: 2 },
  });
  there.progress.text = progressWith({
    tutorial: "finished",
    later: 7,
    puzzles: {
      solved: ["b"],
      missed: ["a"],
      streak: 2,
      lastDay: 98,
      days: 3,
      otherRuns: [[94, 1]],
    },
  });
  const text = await saved(there);
  await load(here, text);
  const merged = JSON.parse(here.progress.text);
  expect(merged).toMatchObject({
    tutorial: "finished",
    later: 7,
    puzzles: {
      solved: ["a", "b"],
      missed: ["c"],
      streak: 2,
      bestStreak: 5,
      lastDay: 100,
      days: 5,
      otherRuns: [[94, 1]],
    },
  });
  merged.puzzles.streak = 0;
  here.progress.text = JSON.stringify(merged);
  await load(here, text);
  expect(JSON.parse(here.progress.text)).toEqual(merged);
});

it("keeps one replay of a game that was played on in either place", async () => {
  const [whole] = storedData().replays;
  const [left, ended] = [new MemoryStore(), new MemoryStore()];
  left.put(whole.slice(0, 900).replaceAll("\n", "\r\n"), "unfinished");
  ended.put(whole);
  const [early, late] = [await saved(left), await saved(ended)];
  await load(ended, early);
  await load(left, late);
  expect([left.replays, ended.replays]).toEqual([[whole], [whole]]);
});

it("lets no game's id choose a path", async () => {
  const [here, there] = [new MemoryStore(), new MemoryStore()];
  const [header] = storedData().replays[0].replace('"pong"', '"../../x"').split(',"check"');
  const hash = [...header].reduce(
    (sum, char) => Math.imul(sum ^ char.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  there.put(`${header},"check":"${(hash >>> 0).toString(16).padStart(8, "0")}"}\n`);
  const added = vi.spyOn(here, "addGames");
  await load(here, await saved(there));
  expect(added.mock.calls).toMatchObject([[[{ gameId: "game" }]]]);
  expect(added.mock.calls[0][0][0].time).toBeGreaterThan(0);
});

it("saves the games though the progress is damaged, and loads nothing over that", async () => {
  const store = storedData();
  store.progress.text = "{";
  expect(await saveBackup(contextOn(store), "all.json")).toMatch(
    /^Left out: progress.*Saved 9 games/,
  );
  expect(await load(new MemoryStore(), store.readReplay("all.json"))).toContain("9 new games");
  await expect(load(store, FIXTURE)).rejects.toThrow(
    /the progress here: line 1.*Nothing was changed/,
  );
});

it("asks a terminal for the path, and uses what it loads at once", async () => {
  const store = new MemoryStore();
  store.files.set("my file", { text: FIXTURE });
  const run = start([], { store });
  await clickOn(run, "Settings", "Load everything");
  await press(run, "'my file'", "file'_");
  await press(run, KEYS.enter + KEYS.enter, "10 new games");
  await press(run, KEYS.escape, "12345678");
});

it("saves by touch in 40 columns", async () => {
  const run = start([], { store: storedData(), page: "touch", width: 40, height: 60 });
  await tap(run, "Settings", "Save everything");
  await run.waitFor(/Saved settings, progress and 9 games/);
});
