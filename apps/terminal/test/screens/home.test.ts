import { readFileSync } from "node:fs";
import {
  answer,
  KEYS,
  MemoryStore,
  press,
  runPiped,
  start,
  storeWith,
  tap,
} from "@ballpark/cli/testing";
import { ManualTime } from "@ballpark/rng-clock";
import { expect, it, vi } from "vitest";

function storeHaving(progress: object): MemoryStore {
  const store = new MemoryStore();
  store.progress.text = JSON.stringify({ format: "ballpark-progress", version: 1, ...progress });
  return store;
}

it("leads with the latest unfinished game, until it is over", async () => {
  const run = start("--name Ann");
  await tap(run, "Golden Goal");
  await run.waitFor("Ann to play");
  await press(run, "8", "Ann dribbles");
  await answer(run, "qy", /► Resume +Golden Goal/);
  await press(run, KEYS.enter, "Ann to play");
  await answer(run, "qr", "resigned");
  await press(run, "q", "► Golden Goal");
  expect(run.screen.text).not.toContain("Resume");
});

it("does not lead with an online game, or with a file that cannot be read", async () => {
  const store = storeWith("golden-goal-network");
  store.files.set("damaged", { text: "nonsense\n", status: "unfinished" });
  for (const [path, file] of store.files) store.files.set(path, { ...file, status: "unfinished" });
  const run = start([], { store });
  await run.waitFor("► Golden Goal");
});

it("does not lead with a game whose module has not been added", async () => {
  const name = "20261225-103311-967-sticks-zywarp.unfinished.ballpark";
  const store = new MemoryStore();
  const file = new URL(`../../../../fixtures/plugins/replays/${name}`, import.meta.url);
  store.put(readFileSync(file, "utf8"), "unfinished");
  const run = start([], { store });
  await run.waitFor("Golden Goal");
  expect(run.screen.text).not.toContain("Resume");
});

it("shows its rows before it reads a finished game, and moves none afterwards", async () => {
  const store = new MemoryStore();
  await runPiped("golden-goal", "resign", { store });
  const reads = vi.spyOn(store, "readEnds");
  const run = start([], { store });
  const frames: [number, string][] = [];
  run.platform.screen.shown.listen(() =>
    frames.push([reads.mock.calls.length, JSON.stringify(run.platform.screen.controls)]),
  );
  await run.waitFor(/next: easy.*Daily run +to do/s);
  expect([frames[0]?.[0], reads.mock.calls.length > 0]).toEqual([0, true]);
  expect(new Set(frames.map(([, controls]) => controls)).size).toBe(1);
});

it("keeps to a chosen opponent, and gives the next bot a row of its own", async () => {
  const store = storeHaving({ setups: { "golden-goal": { p2: "hard" } } });
  for (const [row, bot] of [
    ["Golden Goal", "hard"],
    [/Next to beat/, "easy"],
  ] as const) {
    const run = start([], { store });
    await run.waitFor(/Golden Goal +hard bot.*Next to beat +easy bot/s);
    await tap(run, row);
    await run.waitFor(`${bot} bot (2)`);
  }
});

it("starts a game even if the stored ones cannot be listed", async () => {
  const store = new MemoryStore();
  store.games = () => {
    throw new Error("cannot read the folder");
  };
  const run = start([], { store });
  await tap(run, "Golden Goal");
  await run.waitFor("easy bot (2)");
});

it("leaves a seeded game its usual opponent", async () => {
  const run = start("--seed 1");
  await tap(run, "Golden Goal");
  await run.waitFor("medium bot (2)");
});

it.each([
  [0, "done, streak 3"],
  [1, "to do, streak 3"],
  [2, "to do  "],
])("has the daily puzzle one press away, %i days after it was solved", async (days, standing) => {
  const lastDay = Date.UTC(2026, 0, 1) / 86_400_000 - days;
  const run = start([], { store: storeHaving({ puzzles: { lastDay, days: 3 } }) });
  await run.waitFor(new RegExp(`Daily puzzle +${standing}`));
  await tap(run, /Daily puzzle/);
  await run.waitFor("2026-01-01");
});

it("has the daily run one press away, and says that it is done until the next day", async () => {
  const [store, time] = [new MemoryStore(), new ManualTime()];
  const run = start([], { store, time });
  await tap(run, /Daily run/);
  await run.waitFor("Press any key");
  await press(run, "x", "Return the ball");
  await run.pass(1000);
  await answer(run, "qr", "Game over");
  await answer(run, "q", /Daily run +done, best \d/);
  run.send(KEYS.ctrlC);
  await run.exit();
  time.advance(86_400_000);
  await start([], { store, time }).waitFor(/Daily run +to do/);
});

it("gives an added game one press and a menu, on a phone too", async () => {
  const game = {
    id: "count",
    start: () => 0,
    seats: (total: number) => (total < 9 ? [1 + (total % 2)] : []),
    legal: () => ["add"],
    step: (total: number) => ({ state: total + 1, events: [] }),
    winner: (total: number) => (total < 9 ? null : 1),
  };
  const options = {
    store: new MemoryStore(),
    modules: { "./count.mjs": { title: "Count", game, draw() {} } },
  };
  expect((await runPiped("games add ./count.mjs", "", options)).stderr).toBe("");
  const run = start([], { ...options, page: "touch", width: 40, height: 40 });
  await tap(run, "More: Count");
  await run.waitFor("Player 2");
  await tap(run, "back", "Count");
  await run.waitFor("add");
});
