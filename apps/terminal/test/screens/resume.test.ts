import { clickOn, MemoryStore, press, runPiped, start } from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { HELP } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";

const first = ({ legal }: { legal: string[] }) => legal[0];
const modules = { "./bots/mine.mjs": first, "./other.mjs": first };
const snapshot = (store: MemoryStore) => structuredClone(Object.fromEntries(store.files));

describe.each([
  ["--p2", "golden-goal --p2 ./bots/mine.mjs"],
  ["--p1", "golden-goal --p1 ./bots/mine.mjs --p2 human"],
])("a game with a bot of yours as %s", (flag, call) => {
  async function left() {
    const options = { store: new MemoryStore(), modules };
    await runPiped(call, "up", options);
    return { options, store: options.store, before: snapshot(options.store) };
  }

  it("is untouched if the bot is not named, and the error says how to go on", async () => {
    const { options, store, before } = await left();
    const { status, stderr } = await runPiped("resume --plain", "", options);
    expect([status, snapshot(store)]).toEqual([1, before]);
    expect(stderr).toMatch(
      new RegExp(`needs ./mine.mjs.*resume ${flag} BOT.*resume ${flag} medium`),
    );
  });

  it("goes on and counts if it is, before any later game", async () => {
    const { options, store } = await left();
    const [text = ""] = store.replays;
    await runPiped("golden-goal", "up", options);
    await runPiped(`resume ${flag} ./bots/mine.mjs`, "resign", options);
    expect([store.replays.length, store.replays[1]?.startsWith(text)]).toEqual([2, true]);
    expect((await runPiped("scores", "", options)).stdout).toContain("mine.mjs bot: won 0, lost 1");
  });

  it.each(["medium", "./other.mjs"])(
    "gives a new game with %s, which does not count",
    async (bot) => {
      const { options, store, before } = await left();
      const { stderr } = await runPiped(`resume ${flag} ${bot}`, "resign", options);
      expect(stderr).toContain("this is a new game");
      expect(snapshot(store)).toMatchObject(before);
      expect(parseReplay(store.replays[1]!).tags).toEqual(["taken-over"]);
    },
  );

  it.each(["resume", "the menu"])(
    "has a stand-in only if one is asked for, from %s",
    async (from) => {
      const { options, store, before } = await left();
      const run = start(from === "resume" ? from : [], { ...options, width: 60, height: 24 });
      if (from !== "resume") await clickOn(run, "Resume");
      await run.waitFor(`ballpark resume ${flag} BOT`);
      expect(snapshot(store)).toEqual(before);
      await press(run, "y", "medium bot");
      expect([snapshot(store), store.replays.length]).toMatchObject([before, 2]);
    },
  );
});

it.each([
  ["golden-goal --coach", "up\nundo\ndown", "resume"],
  ["golden-goal --time 2m", "up", "resume"],
  ["pong --plain", "up\nup", "resume --plain"],
])(
  "leaves the file of %s as it is without a step, and only adds to it with one",
  async (call, input, again) => {
    const store = new MemoryStore();
    await runPiped(call, input, { store });
    const [before, [text = ""]] = [snapshot(store), store.replays];
    expect((await runPiped(again, "", { store })).status).toBe(0);
    expect(snapshot(store)).toEqual(before);
    await runPiped(again, "resign", { store });
    expect(store.replays.map((each) => each.startsWith(text))).toEqual([true]);
    expect((await runPiped("replay --verify", "", { store })).status).toBe(0);
  },
);

it("takes no game out of the records by a look at it in plain play, but does by the coach", async () => {
  const store = new MemoryStore();
  const run = start("pong", { store });
  await run.waitFor(HELP);
  await press(run, "x", "Time 00:01");
  run.close();
  await runPiped("resume --plain --game pong", "", { store });
  await runPiped("golden-goal", "up", { store });
  await runPiped("resume", "hint", { store });
  expect(store.replays.map((text) => parseReplay(text).tags)).toEqual([[], ["coached"]]);
});

it("gives a timed match no time back", async () => {
  const store = new MemoryStore();
  await runPiped("golden-goal --time 2m --p2 human", "up", { store });
  for (const timeLeft of [120, 90, 60]) {
    const run = start("resume --json", { store, piped: true });
    await run.pass(30_000);
    expect((await run.finish()).json[0]).toMatchObject({ timeLeft });
  }
});

it("files the game after a resumed one under today's name", async () => {
  const store = new MemoryStore();
  await runPiped("pong --plain --lives 1 --name Ann", "up", { store });
  const run = start("resume --name Bob", { store });
  await run.waitFor(HELP);
  await press(run, "x", "Game over");
  await press(run, "y", HELP);
  await press(run, "x", "Time 00:01");
  expect(store.replays.map((text) => parseReplay(text).players[0].name)).toEqual(["Ann", "Bob"]);
});

describe("a plug-in whose rules have changed", () => {
  const counter = (rulesVersion: number, gain: number) => ({
    "./count.mjs": {
      game: {
        id: "count",
        rulesVersion,
        start: () => 0,
        seats: (count: number) => (count < 9 ? [1] : []),
        legal: () => ["add"],
        step: (count: number) => ({ state: count + gain, events: [] }),
        winner: (count: number) => (count < 9 ? null : 1),
      },
      draw() {},
    },
  });
  async function resumed(gain: number) {
    const store = new MemoryStore();
    await runPiped("play ./count.mjs", "add", { store, modules: counter(1, 1) });
    const options = { store, modules: counter(2, gain) };
    return { store, run: await runPiped("resume --game ./count.mjs", "add", options) };
  }

  it("is not complained of", async () => {
    expect((await resumed(2)).run.errors).toEqual([expect.stringContaining("no unfinished game")]);
  });

  it("goes on as a new game under the new ones, if it plays as it did", async () => {
    const replays = (await resumed(1)).store.replays.map(parseReplay);
    expect(replays).toMatchObject([
      { rules: 1, moves: { length: 1 } },
      { rules: 2, moves: { length: 2 }, tags: ["taken-over"] },
    ]);
  });
});

it("refuses a second player for a game that is played alone", async () => {
  const store = new MemoryStore();
  await runPiped("pong --plain", "up", { store });
  const { status, stderr } = await runPiped("resume --plain --p2 easy", "", { store });
  expect([status, stderr]).toEqual([2, expect.stringContaining("leave out --p2")]);
});

it.each([
  ["golden-goal", "", "nothing is kept"],
  ["golden-goal --p2 ./other.mjs", "8", "name your bot"],
  ["golden-goal", "8", "Resume goes on with it"],
])("says what leaving %s after %j does", async (call, key, outcome) => {
  const run = start(call, { modules });
  await run.waitFor("to play");
  run.send(key);
  await run.pass(3000);
  await press(run, "q", outcome);
});
