import {
  answer,
  clickOn,
  MemoryStore,
  press,
  runPiped,
  start,
  storedData,
} from "@ballpark/cli/testing";
import { Match, Recorder } from "@ballpark/core";
import { pong } from "@ballpark/pong";
import { HELP } from "@ballpark/pong-ui/testing";
import { GUARD_MS } from "@ballpark/ui";
import { describe, expect, it } from "vitest";

const TWO_PEOPLE = ["golden-goal", "--p2", "human", "--json"];

describe("records", () => {
  it("celebrate a new best, also in a game that was resumed", async () => {
    const store = storedData();
    await runPiped(["resume"], "resign", { store });
    // The file holds the seed, so a paddle that stays put always scores the same.
    const run = start("resume", { store });
    await run.waitFor(HELP);
    await press(run, "x", "New best for 80x24, level 4!");
  });

  it("leave out a game with a seed, the coach or a hint", async () => {
    const store = new MemoryStore();
    await runPiped([...TWO_PEOPLE, "--seed", "1"], "2,0\nresign", { store });
    await runPiped([...TWO_PEOPLE, "--coach"], "2,0\nresign", { store });
    await runPiped(TWO_PEOPLE, "hint\n2,0", { store });
    await runPiped(["resume"], "resign", { store });
    await runPiped(TWO_PEOPLE, "resign", { store });
    expect(store.replays).toHaveLength(4);
    expect((await runPiped("scores", "", { store })).stdout).toContain("won 0, lost 1\n");
  });
});

it("resumes once from the menu, however often it is chosen in one read", async () => {
  const store = storedData();
  const before = store.replays.length;
  const run = start([], { store });
  await clickOn(run, "Resume");
  await run.waitFor("Resume which game?");
  await run.pass(GUARD_MS);
  const { x, y } = run.screen.find("Golden Goal")!;
  run.send(`\x1b[<0;${x + 1};${y + 1}M`.repeat(2));
  await run.waitFor("Player 1 to play");
  await answer(run, "qy");
  await run.waitFor("Quit");
  expect(store.replays).toHaveLength(before);
});

it("passes over a game of Pong when asked for plain play", async () => {
  const store = storedData();
  await runPiped(["resume"], "resign", { store });
  const { status, stderr } = await runPiped("resume --plain", "", { store });
  expect([status, stderr]).toEqual([1, expect.stringContaining("no unfinished game")]);
});

it("plays Pong to its end on a disk that fills up", async () => {
  const store = new MemoryStore();
  const run = start("pong --seed 2", { store });
  await run.waitFor(HELP);
  await press(run, "x", "Time 00:03");
  store.fault = "the disk is full";
  await run.waitFor("Games cannot be saved");
  await run.waitFor("Game over");
  run.send("n");
  expect(await run.exit()).toBe(0);
  expect(run.screen.text).not.toContain("cannot be saved");
  expect((await runPiped("replay --verify", "", { store })).stderr).toContain("is unfinished");
});

it("lists a game once, however many copies it has", async () => {
  const store = new MemoryStore();
  await runPiped("golden-goal", "resign", { store });
  await runPiped("golden-goal", "up", { store });
  for (const { path, status } of store.games()) store.put(store.readReplay(path), status);
  const run = start([], { store });
  await clickOn(run, "Replays");
  await run.waitFor(() => run.screen.text.match(/medium bot/g)?.length === 2);
});

it.each([
  ["scores", "Finish a game to set one."],
  ["golden-goal --coach", "Your last game was coached, so it set none."],
  ["golden-goal --p1 easy", "A bot's game sets none."],
])("says why there are no records after %s", async (call, why) => {
  const store = new MemoryStore();
  await runPiped(call, "resign", { store });
  expect((await runPiped("scores", "", { store })).stdout).toBe(`No records yet. ${why}\n`);
});

it("says in Records that a game without points sets none", async () => {
  const store = new MemoryStore();
  const match = new Match(pong, {}, "seed");
  const players = [
    { name: "Ann", who: "human" },
    { name: "the machine", who: "machine" },
  ] as const;
  let text = "";
  new Recorder(match, (line) => (text += line), { players });
  match.play({ call: "resign-1" });
  store.put(text);
  const run = start([], { store });
  await clickOn(run, "Records");
  await run.waitFor("Your last game scored no points.");
});
