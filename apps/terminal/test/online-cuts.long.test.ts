import type { Cut } from "@ballpark/cli/testing";
import { playOut, type Script } from "@ballpark/cli/testing";
import { Unreachable } from "@ballpark/play/online";
import { readPlugin } from "@ballpark/plugin";
import { describe, expect, it } from "vitest";
import { GAMES } from "../src/games.ts";

/** Both seats act in each step, and the last one's roll decides. */
function plugIn(steps: number, realTime: boolean): Script["entry"] {
  type State = { readonly left: number; readonly roll: number };
  const game = {
    id: "together",
    realTime,
    start: (): State => ({ left: steps, roll: 0 }),
    seats: ({ left }: State) => (left > 0 ? [1, 2] : []),
    legal: () => ["a", "b", "c"],
    step: ({ left }: State, _: unknown, roll: number) => ({
      state: { left: left - 1, roll },
      events: [],
    }),
    winner: ({ left, roll }: State) => (left > 0 ? null : roll < 0.5 ? 1 : 2),
  };
  return readPlugin({ game, draw() {} }, "together.mjs");
}

const builtIn = (id: string) => GAMES.find(({ game }) => game.id === id) as Script["entry"];
const goldenGoal = { entry: builtIn("golden-goal"), config: { maxActions: 3 } };
const pong = { entry: builtIn("pong"), config: { versus: true, countdown: 0 } };
const simultaneous = { entry: plugIn(2, false) };
const realTime = { entry: plugIn(3, true) };

async function expectSameReplays(script: Script, cuts: readonly Cut[], about: string) {
  const outcome = await playOut(script, cuts);
  const { ann, bob } = outcome;
  expect(bob.replays, about).toEqual(ann.replays);
  // A page that is reloaded when its host has no more to tell it finds nobody there, and keeps its ticket.
  const isLate = cuts.some(({ reloads }) => reloads) && bob.ending?.error instanceof Unreachable;
  if (!isLate) expect([bob.ending, outcome.ticket], about).toEqual([{}, undefined]);
  expect(ann.ending, about).toEqual({});
  expect(ann.replays.length, about).toBeGreaterThan(0);
  for (const { end, tags } of ann.replays)
    expect([end?.winner, tags], about).toEqual([expect.anything(), ["network"]]);
  return outcome;
}

describe.each<[string, Script, string[]]>([
  ["Golden Goal and a rematch", { ...goldenGoal, matches: 2 }, ["move", "reveal", "rematch"]],
  [
    "Golden Goal that the guest leaves",
    { ...goldenGoal, walksOut: (seat, steps) => seat === 2 && steps > 0 },
    ["move"],
  ],
  ["Pong that the host leaves", { ...pong, walksOut: (seat, n) => seat === 1 && n > 1 }, ["input"]],
  [
    "Pong that the guest leaves",
    { ...pong, walksOut: (seat, n) => seat === 2 && n > 1 },
    ["input"],
  ],
  ["simultaneous turns", simultaneous, ["seal", "open"]],
  ["a real-time game to its end", realTime, ["input", "sum"]],
  ["a real-time game and a rematch", { ...realTime, matches: 2 }, ["input", "rematch"]],
])("a cut at each message of %s", (_, script, types) => {
  it.each<[string, (on: number) => Cut[], number]>([
    ["that is noticed", (on) => [{ on }], 8000],
    ["that is silent", (on) => [{ on, silently: true }], 12_000],
    // Only a side whose last acknowledgement is lost for long waits out the minute.
    ["that lasts", (on) => [{ on, downMs: 10_000 }], 65_000],
    [
      "and then on resuming",
      (on) => [{ on }, { on: "resume" }, { on: "resumed", silently: true }],
      70_000,
    ],
    ["with a reload", (on) => [{ on, reloads: true }], 65_000],
    ["with a reload that the host misses", (on) => [{ on, reloads: true, silently: true }], 65_000],
    ["with a slow reload", (on) => [{ on, reloads: true, downMs: 10_000 }], 75_000],
    [
      "with a reload, and more on coming back",
      (on) => [on, "rejoined", "recalled", "resumed", "pong"].map((on) => ({ on, reloads: true })),
      65_000,
    ],
  ])("%s leaves the same replays", async (_, cutsAt, limitMs) => {
    const { seen } = (await expectSameReplays(script, [], "no cut")).network;
    expect(seen).toEqual(expect.arrayContaining(["hello", "welcome", ...types, "bye", "done"]));
    for (const [on, type] of seen.entries()) {
      const about = `message ${on}, ${type}`;
      const { ms, network } = await expectSameReplays(script, cutsAt(on), about);
      expect(network.seen[on], about).toBe(type);
      expect(ms, about).toBeLessThan(limitMs);
    }
  });
});

it.each([
  ["welcome", "welcome"],
  ["rematch", "resumed"],
])("runs no clock for a guest who misses %s, and then %s again and again", async (first, then) => {
  const cuts = [first, then, then, then].map((on) => ({ on, silently: true }));
  const script = { entry: goldenGoal.entry, config: { maxActions: 4 }, matches: 2 };
  const { network, ann } = await expectSameReplays(script, cuts, first);
  expect(network.cuts).toEqual([]);
  expect(ann.replays.at(-1)?.moves.at(-1)?.at).toBeLessThan(5000);
});

describe.each<[string, Script]>([
  ["Golden Goal", goldenGoal],
  ["Pong", pong],
  ["simultaneous turns", simultaneous],
  ["a real-time game", realTime],
])("leaving %s at any moment", (_, game) => {
  it.each([[[1]], [[2]], [[1, 2]]])("by seats %j is brief, and agreed", async (seats) => {
    for (let at = 0; at <= 800; at += 20) {
      // The guest comes in later than the host, so this has both leave at about the same time.
      const walksOut: Script["walksOut"] = (seat, _, ms) =>
        seats.includes(seat) && ms >= at + (seat === 1 ? 40 : 0);
      const { ms } = await expectSameReplays({ ...game, matches: 2, walksOut }, [], `at ${at} ms`);
      expect(ms).toBeLessThan(at + 600);
    }
  });
});
