import { clickOn, KEYS, MemoryStore, press, runPiped, start, tap } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

it("opens a game's menu as it was left", async () => {
  const store = new MemoryStore();
  const first = start([], { store });
  await tap(first, "More: Golden Goal", "Player 2");
  await press(first, KEYS.right.repeat(3), "hard bot");
  const second = start([], { store });
  await tap(second, "More: Golden Goal");
  await second.waitFor(/Player 2 +hard bot/);
});

it("takes from that memory only what the menu offers", async () => {
  const store = new MemoryStore();
  const setups = { "golden-goal": { p2: "exec:anything", skill: true, time: 7 } };
  store.progress.text = JSON.stringify({ format: "ballpark-progress", version: 1, setups });
  const run = start([], { store });
  await tap(run, "More: Golden Goal");
  await run.waitFor(/Player 2 +next bot to beat.*first goal wins.*Skill +on/s);
});

it.each([
  [80, /Today \d\d:\d\d {2}Golden Goal {2}/],
  [60, /\d\d:\d\d {2}Golden Goal {2}/],
])("lists games in words and in straight columns, %i wide", async (width, columns) => {
  const store = new MemoryStore();
  await runPiped("golden-goal --name Ann", "up\nresign", { store });
  await runPiped("golden-goal --p1 perfect --p2 random --seed 1", "", { store });
  await runPiped("pong --plain --name Ann", "up", { store });
  const run = start([], { store, width });
  await clickOn(run, "Replays");
  await run.waitFor(columns);
  const stories = [
    "Ann alone, unfinished",
    "perfect bot lost to random bot",
    "Ann resigned to medium bot",
  ];
  const starts = stories.map((story) => run.screen.find(story)?.x);
  expect(starts, run.screen.text).toEqual(Array(3).fill(width === 80 ? 32 : 25));
});

it("resumes the game that is chosen, not the latest", async () => {
  const store = new MemoryStore();
  for (const bot of ["easy", "hard"]) await runPiped(`golden-goal --p2 ${bot}`, "up", { store });
  const run = start([], { store });
  await tap(run, "More: Resume");
  await clickOn(run, "v easy bot, unfinished");
  await run.waitFor("easy bot (2)");
  expect(store.games().filter(({ status }) => status === "unfinished")).toHaveLength(1);
});
