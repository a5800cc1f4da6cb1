import { MemoryPlatform } from "@ballpark/platform/testing";
import { createContext } from "@ballpark/play/context";
import { Random } from "@ballpark/rng-clock";
import { EnvSession } from "@ballpark/series/env";
import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/games.ts";

/** `game` is an id, or the rules of a plug-in. */
async function open(game, flags = {}) {
  const platform = new MemoryPlatform({ modules: { "./game.mjs": { game, draw() {} } } });
  const context = createContext(platform, GAMES);
  const entry = await context.library.open(typeof game === "string" ? game : "./game.mjs");
  const session = new EnvSession(context, entry, flags);
  const ask = async (request) => (await session.answer(JSON.stringify(request))).line;
  const reset = (fields = {}) => ask({ type: "reset", ...fields });
  const step = (...actions) => ask({ type: "step", actions });
  /** Every reply, with each row playing at random from a stream of its own. */
  const play = async (steps, fields) => {
    const replies = [await reset(fields)];
    const streams = replies[0].masks.map((_, row) => new Random(row));
    const pick = (mask, row) =>
      mask.includes(1) ? streams[row].pick([...mask.keys()].filter((at) => mask[at])) : null;
    while (replies.length <= steps) replies.push(await step(...replies.at(-1).masks.map(pick)));
    return replies;
  };
  return { session, ask, reset, step, play };
}

const rowOf = (reply, row) => Object.values(reply).map((field) => field[row]);
const KICK = 15;

/** Both act for four steps, and each may fire once, for a point. */
const DUEL = {
  id: "duel",
  start: () => ({ tick: 0, fired: [0, 0] }),
  seats: ({ tick }) => (tick < 4 ? [1, 2] : []),
  legal: ({ fired }, seat) => (fired[seat - 1] ? ["wait"] : ["wait", "fire"]),
  step: ({ tick, fired }, { p1, p2 }) => ({
    state: { tick: tick + 1, fired: [p1, p2].map((input, at) => fired[at] + (input === "fire")) },
    events: [],
  }),
  winner: ({ tick, fired }) => (tick < 4 ? null : [2, "draw", 1][1 + fired[0] - fired[1]]),
  score: ({ fired }) => fired,
  inputs: ["wait", "fire"],
  observe: ({ tick, fired }, seat) => [tick, fired[seat - 1]],
};

describe("seeds", () => {
  it("give the same games in a batch of any size, and on a second reset", async () => {
    const env = await open("golden-goal", { seat: "alternate" });
    const run = async (fields) => (await env.play(100, fields)).map((reply) => rowOf(reply, 1));
    const few = await run({ seed: 1, games: 2 });
    expect(await run({ seed: "1", games: 5 })).toEqual(few);
    expect(await run({ seed: 2 })).not.toEqual(few);
  });

  it("take turns at the seat and the kick-off, where each game has its own", async () => {
    const { reset } = await open("golden-goal", { seat: "alternate" });
    const starts = new Set();
    for (const seed of [7, 8, 9, 10]) {
      const { seats, observations } = await reset({ seed });
      const hasBall = observations[0][0] === observations[0][4];
      starts.add(`${seats[0]} ${hasBall}`);
    }
    expect(starts.size).toBe(4);
  });

  it("are not needed to go on to the next game, where a new one is kept", async () => {
    const { reset, step } = await open("golden-goal", { seat: "alternate" });
    expect((await reset({ games: 2 })).seats).toEqual([1, 2]);
    await step(4, null);
    expect((await reset()).seats).toEqual([2, 2]);
  });
});

describe("Golden Goal", () => {
  it("looks and acts the same from either seat", async () => {
    const { reset, step } = await open("golden-goal", { seat: "both", skill: true });
    // Seat 1 kicks off in the first game, and seat 2 in the second.
    const replies = [await reset({ games: 2 }), await step(9, null, null, 9)];
    replies.push(await step(null, 5, 5, null));
    for (const { observations, masks } of replies)
      for (const rows of [observations, masks]) expect(rows.toReversed()).toEqual(rows);
    expect(replies[1].observations[3].slice(0, 7)).toEqual([0.75, 0, 1, 0.5, 0.75, 0, 0]);
  });

  it("pays the result to the seat that played, and starts the next game at once", async () => {
    const env = await open("golden-goal", { seat: "alternate", opponent: "random" });
    const replies = await env.play(1000, { seed: 1 });
    const ends = replies.filter(({ terminated }) => terminated[0]);
    expect(new Set(ends.flatMap(({ rewards }) => rewards))).toEqual(new Set([1, -1]));
    for (const { rewards, winners, seats, states, finalObservations, masks } of ends) {
      expect(rewards[0]).toBe(winners[0] === 3 - seats[0] ? 1 : -1);
      expect(states[0].result).toEqual({ winner: winners[0], ending: "goal" });
      expect(finalObservations[0][4]).toBe(rewards[0] === 1 ? 1 : 0);
      expect(masks[0]).toContain(1);
    }
    expect(replies.filter(({ rewards }) => rewards[0])).toEqual(ends);
  });

  it.each([{ maxSteps: 2 }, { maxActions: 2 }])("is cut off by %o", async (flags) => {
    const { reset, step } = await open("golden-goal", flags);
    await reset();
    expect(await step(4)).toMatchObject({ terminated: [false], truncated: [true], rewards: [0] });
  });

  it("ends a timed match by its clock", async () => {
    const replies = await (await open("golden-goal", { time: 60 })).play(100, { seed: 1 });
    const { states } = replies.find(({ terminated }) => terminated[0]);
    expect(states[0]).toMatchObject({ actions: 60, result: { ending: "full-time" } });
  });
});

describe("real time", () => {
  it("mirrors Pong for seat 2", async () => {
    const env = await open("pong", { seat: "both", level: 4, frameSkip: 20 });
    const [one, two] = (await env.play(1, { seed: 1 }))[1].observations;
    expect(one[2]).not.toBe(0);
    expect(two.slice(0, 6)).toEqual([-one[0], one[1], -one[2], one[3], one[5], one[4]]);
  });

  it.each([
    ["pong", {}],
    ["pong", { opponent: "easy", seat: 2 }],
    ["pong-arcade", {}],
  ])("pays the points of %s %o, whatever frames are skipped", async (game, flags) => {
    const replies = await (await open(game, { ...flags, frameSkip: 30 })).play(500, { seed: 1 });
    const played = replies.slice(0, 1 + replies.findIndex(({ terminated }) => terminated[0]));
    const [one, two] = played.at(-1).states[0].score;
    const sum = played.reduce((total, { rewards }) => total + rewards[0], 0);
    expect(sum).not.toBe(0);
    expect(sum).toBe(flags.seat ? two - one : one - two);
  });

  it("does nothing for an input that is not legal just then, and skips no end", async () => {
    const { reset, step } = await open({ ...DUEL, realTime: true }, { seat: "both", frameSkip: 3 });
    await reset();
    expect(await step("fire", 0)).toMatchObject({
      rewards: [1, -1],
      observations: [
        [3, 1],
        [3, 0],
      ],
    });
    const last = await step("fire", 0);
    expect([last.finalObservations[0], last.observations[0]].join(" ")).toBe("4,1 0,0");
  });
});

describe("a plug-in", () => {
  it("takes both actions of a simultaneous turn, and pays its result", async () => {
    const { reset, step } = await open(DUEL, { seat: "both" });
    await reset();
    expect((await step(1, null)).error).toContain("game 0: null is not an action. Seat 2 may");
    for (const action of [1, 0, 0]) expect((await step(0, action)).rewards[1]).toBe(0);
    expect(await step(0, 0)).toMatchObject({ rewards: [-1, 1], winners: [2, 2] });
  });

  it("keeps its secrets, from observe and at a cut-off", async () => {
    const view = ({ tick, fired }, seat) => ({ tick, own: fired[seat - 1] ?? null });
    const observe = (seen) => [Number("fired" in seen)];
    const rules = { ...DUEL, realTime: true, view, observe };
    const { reset, step } = await open(rules, { opponent: "random", maxSteps: 2 });
    await reset({ seed: 1 });
    expect(await step(1)).toMatchObject({ observations: [[0]], rewards: [0] });
    expect((await step(0)).states).toEqual([{ tick: 2, own: 1 }]);
  });

  it.each([
    [{ observe: undefined }, "Add game.inputs"],
    [{ observe: ({ tick }) => [0, 0].slice(tick) }, "observe gave 2 numbers, and then 1"],
    [{ observe: ({ tick }) => [tick && Number.NaN] }, "observe must return a list of finite"],
    [{ inputs: ["wait"] }, /fire. is legal, but not in inputs/],
  ])("is told of a fault in %o", async (rules, cause) => {
    const run = async () => (await open({ ...DUEL, ...rules }, { seat: "both" })).play(1);
    await expect(run()).rejects.toThrow(cause);
  });
});

it("packs the same replies", async () => {
  const flags = { seat: "both", maxSteps: 1, seed: "1" };
  const [plain, packed] = [await open("golden-goal", flags), await open("golden-goal", flags)];
  const request = { type: "step", actions: [KICK, null, null, null] };
  await Promise.all([plain.reset({ games: 2 }), packed.reset({ games: 2, packed: true })]);
  const reply = await plain.ask(request);
  const { line, bytes } = await packed.session.answer(JSON.stringify(request));
  const finals = reply.finalObservations.map((numbers) => numbers ?? Array(11).fill(0));
  const floats = [reply.observations, reply.rewards, finals].flat(2);
  const { masks, seats, terminated, truncated } = reply;
  const small = [masks, seats, terminated, truncated, [3, 3, 0, 0]].flat(2);
  expect([...bytes]).toEqual([
    ...new Uint8Array(Float32Array.from(floats).buffer),
    ...small.map(Number),
  ]);
  expect(line).toEqual({ bytes: bytes.length });
});

it.each([
  [null, 'whose "type" is "reset" or "step"'],
  [{ type: "step", action: 1 }, 'step has no field "action"'],
  [{ type: "step", actions: [4] }, "one for each row: 2, not 1"],
  [{ type: "step", actions: [4, 14] }, "game 1: 14 (4,2) is not legal. Seat 1 may play"],
  [{ type: "step", actions: [4, 1.5] }, "game 1: 1.5 is not an action"],
  [{ type: "step", actions: [[4], 4] }, "game 0: a list is not an action"],
  [{ type: "reset", games: 1e9 }, "games must be a whole number from 1 to 16384"],
  [{ type: "reset", seed: null }, "seed must be"],
  [{ type: "reset", games: 1, packed: 1 }, "packed must be true or false"],
])("refuses %j, and changes nothing", async (request, cause) => {
  const { ask, reset, step } = await open("golden-goal");
  const first = await reset({ games: 2 });
  expect((await ask(request)).error).toContain(cause);
  expect(await step(null, -1)).toEqual(first);
});

it.each([
  ["golden-goal", { seat: "both", opponent: "easy" }, "leaves no seat for --opponent"],
  ["golden-goal", { frameSkip: 2 }, "no frames to skip"],
  ["pong", { seat: 2 }, "--seat 2 needs an --opponent"],
  ["pong-arcade", { seat: "both" }, "is played alone"],
])("refuses %s with %o", async (game, flags, cause) => {
  await expect(open(game, flags)).rejects.toThrow(cause);
});
