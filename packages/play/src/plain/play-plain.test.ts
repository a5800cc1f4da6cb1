import { parseReplay } from "@ballpark/core";
import { MemoryPlatform, MemoryStore } from "@ballpark/platform/testing";
import { describe, expect, it } from "vitest";
import { oneChoice, STICKS_RULES, type Sticks, sticks } from "../../test/modules.ts";
import { createContext } from "../context.ts";
import type { Values } from "../games/options.ts";
import { RecordedMatch } from "../match/recorded-match.ts";
import { setupOf } from "../match/setup.ts";
import { claimUnfinished } from "../replays/resume.ts";
import { playPlain } from "./play-plain.ts";

/** Plays until the lines run out, going on with the store's unfinished game if it has one. */
async function play(
  plugin: object,
  typed: string[],
  flags: Values = {},
  store = new MemoryStore(),
) {
  const platform = new MemoryPlatform({ store, modules: { "game.mjs": plugin } });
  // Nothing here waits for time, so a pause for breath need not either.
  platform.soon = queueMicrotask;
  const context = createContext(platform, [], { name: "Ann", name2: "Bob" });
  const entry = await context.library.open("game.mjs");
  const resumed = await claimUnfinished(context, { onProblem: expect.unreachable });
  const setup = resumed?.setup ?? (await setupOf(context, entry, { p2: "human", ...flags }));
  const recorded = new RecordedMatch(context, entry, setup);
  platform.lines.type(...typed);
  platform.lines.close();
  await playPlain(context, { recorded }, flags.json === true).finally(() => platform.exit());
  const lines = platform.output.split("\n").slice(0, -1);
  return { lines, errors: platform.errors, replay: () => parseReplay(store.replays[0] ?? "") };
}

describe("in sentences", () => {
  it("shows the picture, asks each in turn and gives the result", async () => {
    expect((await play(sticks(), ["two", "two"])).lines).toEqual([
      "Sticks. Type one input a line, or help.",
      ...["||||", "Ann to play. Legal: one two", "Ann played two."],
      ...["||", "Bob to play. Legal: one two", "Bob played two."],
      "Bob wins.",
    ]);
  });

  it("prefers the plug-in's own words", async () => {
    const fields = {
      describe: (state: Sticks) => `${state.sticks} left`,
      help: ["Take the last."],
    };
    const { lines } = await play(sticks({}, fields), ["help"]);
    expect(lines).toEqual(expect.arrayContaining(["4 left", "Take the last."]));
    expect(lines).not.toContain("||||");
  });

  it("asks for a simultaneous turn one seat at a time, and tells nothing in between", async () => {
    const { lines } = await play(sticks(oneChoice([1, 2], ["a", "b"])), ["a", "b"]);
    expect(lines.slice(2, 5)).toEqual([
      "Ann to play. Legal: a b",
      "Bob to play. Legal: a b",
      "Ann played a. Bob played b. a v b",
    ]);
  });

  it("lets bots play without any input", async () => {
    const bots = { timid: () => "one" };
    const { lines } = await play(sticks({}, { bots }), [], { p1: "timid", p2: "timid" });
    expect(lines.at(-1)).toBe("timid bot 2 wins.");
  });

  it("prints no control code of a plug-in's", async () => {
    const { lines } = await play(sticks(oneChoice([1], ["a", "\x1b[2J"])), ["\x1b[2J"]);
    expect(lines.at(-1)).toBe("Ann wins!");
    expect(lines.join("")).not.toContain("\x1b");
  });
});

describe("a line", () => {
  const inputOf = async (inputs: string[], line: string, fields = {}) =>
    (await play(sticks(oneChoice([1], inputs), fields), [line])).replay().moves[0];

  it("may be an input in any case or spacing, or its key", async () => {
    expect(await inputOf(["Two words", "棒"], '  "two   WORDS" ')).toMatchObject({
      p1: "Two words",
    });
    expect(await inputOf(["a", "A"], "A")).toMatchObject({ p1: "A" });
    expect(await inputOf(["one", "two"], "2", { keys: { two: "2" } })).toMatchObject({ p1: "two" });
  });

  it("is an input before it is a command, unless it has a slash", async () => {
    expect(await inputOf(["resign"], "resign")).toMatchObject({ p1: "resign" });
    expect(await inputOf(["resign"], "/resign")).not.toHaveProperty("p1");
  });

  it("is refused with the legal inputs, and play goes on", async () => {
    const { errors, lines } = await play(sticks(), ["ten", "", "two", "one", "two", "one"]);
    expect(errors.split("\n")).toEqual([
      '"ten" is not a legal input or a command (try help). Legal: one two',
      '"two" is not legal. Legal: one',
      "",
    ]);
    expect(lines.at(-1)).toBe("Ann wins.");
  });

  it("is one tick in real time, which keeps the game out of the records", async () => {
    const { replay } = await play(sticks({ realTime: true }), ["one", "two"]);
    expect(replay().moves).toHaveLength(2);
    expect(replay().tags).toContain("stepped");
  });
});

describe("with JSON", () => {
  const json = async (plugin: object, typed: string[]) =>
    (await play(plugin, typed, { json: true })).lines.map((line) => JSON.parse(line));

  it("prints a line at the start and after each step, and nothing else", async () => {
    const [legal, events] = [["one", "two"], []];
    expect(await json(sticks(), ["help", "ten", "two", "pause", "two"])).toEqual([
      { state: { sticks: 4, turn: 1 }, seats: [1], legal, events, winner: null },
      { state: { sticks: 2, turn: 2 }, seats: [2], legal, events, winner: null },
      { state: { sticks: 0, turn: 1 }, seats: [], legal: [], events, winner: 2 },
    ]);
  });

  it("gives both lists in a simultaneous turn, and the events of the step", async () => {
    expect(await json(sticks(oneChoice([1, 2], ["a"])), ["a", "a"])).toMatchObject([
      { seats: [1, 2], legalBySeat: [["a"], ["a"]] },
      { events: ["a v a"], winner: 1 },
    ]);
  });

  it("gives the winner of a resignation, which the state does not know", async () => {
    const [, last] = await json(sticks(), ["resign"]);
    expect(last).toMatchObject({ state: { sticks: 4 }, seats: [], legal: [], winner: 2 });
  });
});

it("keeps the game up to a fault, to go on with once the module is mended", async () => {
  const store = new MemoryStore();
  const step = (state: Sticks, move: Record<string, string>) =>
    state.sticks < 4 ? undefined : STICKS_RULES.step(state, move);
  await expect(play(sticks({ step }), ["two", "two"], {}, store)).rejects.toThrow(
    "game.mjs: step must return { state, events }",
  );
  const { lines, replay } = await play(sticks(), ["two"], {}, store);
  expect([lines[1], lines.at(-1)]).toEqual(["||", "Bob wins."]);
  expect(replay().moves).toHaveLength(2);
});
