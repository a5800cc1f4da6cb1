import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  answer,
  clickOn,
  KEYS,
  MemoryStore,
  press,
  runPiped,
  start,
  storedData,
  storeWith,
} from "@ballpark/cli/testing";
import { HELP, statusOf } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";
import { emptyHome } from "../home.ts";
import { onTerminal } from "../terminal/terminal-run.ts";

const [HOME, END] = ["\x1b[H", "\x1b[F"];

describe("the viewer", () => {
  it("pauses, seeks, changes speed and plays to the end", async () => {
    const run = start("replay --ascii", { store: storeWith("pong-solo") });
    await run.waitFor("/00:37 x1");
    await press(run, ` ${HOME}`, "Paused 00:00");
    await press(run, KEYS.right, "Paused 00:05");
    await press(run, ",", "Paused 00:04");
    await press(run, "5", "Paused 00:18");
    await run.waitFor("Level 4");
    await press(run, "0", "Level 1");
    await press(run, "h", "verified, a whole game");
    await press(run, `x9${KEYS.up.repeat(4)}`, "x16");
    await press(run, " ", "End 00:37");
    await run.waitFor(() => statusOf(run).lives === 0);
    run.send("q");
    expect(await run.exit()).toBe(0);
  });

  it("steps through Golden Goal, reviews it, and takes over as a game that does not count", async () => {
    const store = storeWith("golden-goal-plain");
    const run = start("replay --name Ann", { store });
    await run.waitFor("take over");
    await press(run, `.${END}`, "Player 1 wins with the golden goal");
    await press(run, "v", "Match review");
    await press(run, "v", "End 00:03");
    await press(run, ",,", "Paused 00:01");
    await press(run, "t", "Player 2 to play");
    await answer(run, "qr", "Ann wins: Player 2 resigned");
    expect((await runPiped("replay --verify", "", { store })).stdout).toContain(
      "Ann v Player 2, 0-0, 2 steps",
    );
    expect((await runPiped("scores", "", { store })).stdout).toContain("No records yet");
  });

  it("takes over Pong where it stands", async () => {
    const run = start("replay --ascii", { store: storeWith("pong-solo") });
    await run.waitFor("take over");
    await press(run, " 5", "Paused 00:18");
    await run.waitFor("Level 4");
    const status = statusOf(run);
    await press(run, "t", HELP);
    await run.waitFor("Level 4");
    expect(statusOf(run)).toEqual(status);
  });

  it("is reached from the menu's replays and records, and comes back", async () => {
    const run = start([], { store: storedData() });
    const choose = async (row: string, shows: string): Promise<void> => {
      await clickOn(run, row);
      await run.waitFor(shows);
    };
    await choose("Replays", "unfinished");
    await choose("Player 1 lost to hard bot", "/00:32");
    await press(run, "q", "unfinished");
    await press(run, "q", "Quit");
    await choose("Records", "Player 1 v Player 2: won 1, lost 0, drew 1");
    await choose("#1, 12 points by Player 1", "/01:10");
    await press(run, "q", "#1, 12 points by Player 1");
    await press(run, "q", "Quit");
    await choose("Resume", "Resume which game?");
    await choose("Golden Goal", "Player 1 to play");
  });
});

it("gives the same file from the viewer's e as from --export", async () => {
  const store = storeWith("pong-solo");
  expect(
    (await runPiped("replay pong-solo.ballpark --export out.cast", "", { store })).status,
  ).toBe(0);
  const run = start("replay pong-solo.ballpark", { store });
  await run.waitFor("take over");
  await press(run, "e", "Wrote");
  expect(store.readReplay("pong-solo.cast")).toBe(store.readReplay("out.cast"));
});

it("exports the same pixels whatever this terminal shows", async () => {
  const store = new MemoryStore();
  await runPiped("golden-goal --p2 human", "2,0\nresign", { store });
  for (const mode of ["half", "sextant"])
    await runPiped(`replay --export ${mode}.cast --pixels ${mode}`, "", { store });
  expect(store.readReplay("half.cast")).toContain("▀");
  expect(store.readReplay("sextant.cast")).toBe(store.readReplay("half.cast"));
});

it("shows a hostile name as text in every output", async () => {
  const store = new MemoryStore();
  const name = "E\x1b]0;x\x07\x9b2J\r\u202ev";
  const live = /\x1b\]|[\x07\x9b\u202e]/;
  const call = ["golden-goal", "--p2", "human", "--name", name, "--name2", name];
  const printed = async (call: string) => (await runPiped(call, "", { store })).stdout;
  await runPiped(call, "2,0\nresign", { store });
  await runPiped(call, "2,0", { store });
  await printed("replay --export out.cast");
  const outputs = [
    await printed("scores"),
    await printed("scores --json"),
    await printed("resume"),
    await printed(`replay ${store.games().at(-1)?.path} --verify`),
    store
      .readReplay("out.cast")
      .replace(/^.+$/gm, (line) => Object.values(JSON.parse(line)).join()),
    store.replays.at(-1),
  ];

  const run = start([], onTerminal({ store }));
  for (const [row, opens] of [
    ["Replays", "who resigned"],
    ["Records", "won 1"],
  ] as const) {
    await clickOn(run, row, opens);
    await run.waitFor("take over");
    await press(run, END, "wins");
    await press(run, "v", "Match review");
    await press(run, "qqq", "Quit");
  }
  await clickOn(run, "Resume");
  await run.waitFor("to play");
  for (const output of [...outputs, run.output]) {
    expect(output).toContain("]0;x");
    expect(output).not.toMatch(live);
  }
});

it("lifts the bots' action limit when a person takes their match over", async () => {
  const folder = emptyHome();
  const bots = "simulate golden-goal --p1 easy --p2 hard --games 1 --seed 1".split(" ");
  await runPiped([...bots, "--record", folder]);
  const store = new MemoryStore();
  for (const name of readdirSync(folder)) store.put(readFileSync(join(folder, name), "utf8"));
  const run = start("replay", { store });
  await run.waitFor(/wins +\d+ actions left/);
  await press(run, "0t", "Arrows pick");
  expect(run.screen.lines[0]).not.toContain("left");
});
