// Real Golden Goal through netplay's turns and fair dice, in memory.
import { inputsOf, type Move, Playback, parseReplay, Recorder, type Seat } from "@ballpark/core";
import {
  type Action,
  bots,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
} from "@ballpark/golden-goal";
import type { Connection, Turns } from "@ballpark/netplay";
import { type MeetingOptions, meet } from "@ballpark/netplay/testing";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";

type Side = Connection<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;
type Round = Turns<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;
type Options = Partial<MeetingOptions<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>>;

function follow(side: Side) {
  const round = side.round as Round;
  const notes = { side, round, moves: [] as Move<Action>[], replay: "" };
  new Recorder(round.match, (line) => (notes.replay += line));
  round.match.watch({ onStep: (move) => notes.moves.push(move) });
  return notes;
}

async function start(options: Options = {}) {
  const table = await meet({ game: goldenGoal, roundTripMs: 100, ...options });
  return { ...table, host: follow(table.host), guest: follow(table.guest) };
}

type Table = Awaited<ReturnType<typeof start>>;

function act({ side: { seat }, round }: Table["host"], random: Random): void {
  const { state } = round.match;
  const legal = goldenGoal.legal(state, seat);
  if (legal.length > 0 && !round.isBusy)
    round.ask(inputsOf(seat, bots.easy({ state, seat, legal, random })));
}

/** Plays one action at a time, with nothing left on the line, until the test holds. */
async function playUntil(table: Table, isThere: (state: GoldenGoalState) => unknown) {
  const random = new Random(0, "bots");
  for (let turn = 0; !isThere(table.host.round.match.state); turn++) {
    if (turn > 2000) throw new Error("The match does not get there");
    act(table.host.round.match.state.turn === 1 ? table.host : table.guest, random);
    await table.pass(300);
  }
}

const mayKick = (seat: Seat) => (state: GoldenGoalState) =>
  goldenGoal.legal(state, seat).includes("kick");

function expectReplaysVerify({ host, guest }: Table): void {
  for (const { replay, round } of [host, guest]) {
    const playback = new Playback(goldenGoal, parseReplay(replay));
    playback.seek(playback.length);
    expect(playback.replay.end?.winner).toBe(round.match.winner);
    expect(playback.state).toEqual(round.match.state);
  }
}

function expectSameMatch(table: Table): void {
  expect([table.host.side.error, table.guest.side.error]).toEqual([undefined, undefined]);
  expect(table.guest.replay).toBe(table.host.replay);
  expectReplaysVerify(table);
}

it("plays the same match on both sides, with any options, drops, pauses and offers", async () => {
  const seen = new Set<string | undefined>();
  const keys: string[] = [];
  for (let seed = 0; seed < 200; seed++) {
    const random = new Random(seed, "match");
    const config = {
      kickoff: random.pick([1, 2] as const),
      seconds: random.pick([0, 20, 45]),
      shotClock: random.pick([0, 1, 10]),
      skill: random.pick([false, true]),
      maxActions: random.pick([0, 0, 30]),
    };
    const weather = { roundTripMs: seed + 50, jitterMs: 40, stallChance: 0.01, stallMs: 1500 };
    const table = await start({ seed, config, ...weather });
    const { host, guest } = table;
    while (!host.round.match.winner || !guest.round.match.winner) {
      if (table.time.now() > 3_600_000) throw new Error(`Match ${seed} does not end`);
      for (const player of [host, guest].filter(({ round }) => !round.match.winner)) {
        player.side.pause(random.float() < 0.02);
        const whim = random.float();
        if (whim < 0.0003) player.round.ask({ call: `resign-${player.side.seat}` });
        else if (whim < 0.015) player.round.ask({ call: "draw" });
        else if (whim < 0.6) act(player, random);
      }
      if (random.float() < 0.01) table.network.cut({ silently: random.float() < 0.5 });
      await table.pass(100);
    }
    expect(guest.round.match.config).toEqual(config);
    expectSameMatch(table);
    seen.add(host.round.match.state.result?.ending);
    for (const { p1, p2, call, key } of host.moves) {
      expect(key !== undefined).toBe((p1 ?? p2) === "kick" || call === "shot-clock");
      if (key) keys.push(key);
      seen.add(call);
    }
  }
  const endings = ["goal", "full-time", "action-limit", "resignation", "agreement"];
  expect([...seen]).toEqual(expect.arrayContaining([...endings, "shot-clock"]));
  expect(keys.length).toBeGreaterThan(500);
  expect(new Set(keys).size).toBe(keys.length);
}, 120_000);

it("makes a kick's key from both sides' entropy", async () => {
  const firstKey = async (...entropySeeds: [string, string]) => {
    const table = await start({ entropySeeds });
    await playUntil(table, () => table.host.moves.some(({ key }) => key));
    return table.guest.moves.at(-1)?.key;
  };
  const key = await firstKey("a", "b");
  expect(await firstKey("a", "b")).toBe(key);
  expect(await firstKey("x", "b")).not.toBe(key);
  expect(await firstKey("a", "x")).not.toBe(key);
});

it("swaps the kick-off in each rematch, once both have asked", async () => {
  let table = await start({ config: { skill: true } });
  for (const kickoff of [2, 1]) {
    await playUntil(table, (state) => state.result);
    expectSameMatch(table);
    const [host, guest] = [table.host.side, table.guest.side];
    guest.askForRematch();
    await table.pass(200);
    expect([host.round, host.wantsRematch.remote]).toEqual([table.host.round, true]);
    host.askForRematch();
    await table.pass(200);
    table = { ...table, host: follow(host), guest: follow(guest) };
    for (const { round } of [host, guest])
      expect(round.match.config).toMatchObject({ kickoff, skill: true });
  }
});

describe("crossings", () => {
  it.each([
    ["host", 1],
    ["host", 2],
    ["guest", 1],
    ["guest", 2],
  ] as const)("the %s resigns at any moment of seat %i's kick", async (who, kicker) => {
    for (let after = 0; after <= 200; after += 25) {
      const table = await start({ config: { seconds: 3000, shotClock: 0 } });
      await playUntil(table, mayKick(kicker));
      (kicker === 1 ? table.host : table.guest).round.ask(inputsOf(kicker, "kick"));
      await table.pass(after);
      const call = `resign-${table[who].side.seat}`;
      table[who].round.ask({ call });
      await table.pass(500);
      expect(table.guest.moves.at(-1)?.call).toBe(call);
      expectSameMatch(table);
    }
  });

  it("a wish that crosses a call is void, and may be made again", async () => {
    const { host, guest, pass } = await start({ config: { kickoff: 2, seconds: 1 } });
    while (host.moves.length === 0) await pass(10);
    act(guest, new Random(0));
    await pass(500);
    expect(guest.moves).toMatchObject([{ call: "full-time" }]);
    act(guest, new Random(0));
    await pass(500);
    expect(host.moves).toMatchObject([{ call: "full-time" }, { p2: expect.any(String) }]);
  });

  it("two offers of a draw make one", async () => {
    const table = await start();
    for (const { round } of [table.host, table.guest]) round.ask({ call: "draw" });
    await table.pass(300);
    expect(table.guest.round.match.winner).toBe("draw");
    expectSameMatch(table);
  });

  it("an offer lapses with the next move, even if its acceptance is on the way", async () => {
    const { host, guest, pass } = await start();
    host.round.ask({ call: "draw" });
    await pass(100);
    expect(guest.round.offerBy(1)).toBe("draw");
    guest.round.ask({ call: "draw" });
    act(host, new Random(0));
    await pass(300);
    for (const { round } of [host, guest]) {
      expect([round.match.steps, round.match.winner]).toEqual([1, null]);
      expect([round.offerBy(1), round.offerBy(2)]).toEqual([undefined, undefined]);
    }
  });
});

describe("a cheat is caught", () => {
  const HEX = "a".repeat(64);
  const move = (inputs: object, more = {}) => ({ type: "move", steps: 0, at: 0, inputs, ...more });
  const wish = (inputs: object, steps = 0) => ({ type: "wish", steps, inputs });
  const first = (kickoff: Seat) =>
    goldenGoal.legal(goldenGoal.start(goldenGoal.parseConfig({ kickoff })), kickoff)[0];

  function expectCaught(table: Table, victim: Table["host"], breach: string): void {
    expect(victim.side.error).toMatchObject({
      kind: "protocol",
      message: expect.stringContaining(breach),
    });
    expect(victim.round.match.winner).toBe(victim.side.seat);
    expectReplaysVerify(table);
  }

  it.each([
    ["forges the guest's move", 2, move({ p2: first(2) }), "not its to make"],
    ["forges a draw", 1, move({ call: "draw" }), "not its to make"],
    ["resigns for the guest", 1, move({ call: "resign-2" }), "not its to make"],
    ["calls full time early", 1, move({ call: "full-time" }), "not its to make"],
    ["puts the clock forward", 1, move({ call: "full-time" }, { at: 60_000 }), "false clock"],
    ["plays an illegal move", 1, move({ p1: "Z9" }), "illegal move"],
    ["plays out of turn", 2, move({ p1: first(1) }), "illegal move"],
    ["misnumbers a move", 1, move({ p1: first(1) }, { steps: 1 }), "illegal move"],
    ["reveals with no roll", 1, { type: "reveal", secret: HEX }, "out of turn"],
  ] as const)("when the host %s", async (_, kickoff, message, breach) => {
    const table = await start({ config: { kickoff, seconds: 60 } });
    table.forge(1, message);
    await table.pass(300);
    expectCaught(table, table.guest, breach);
  });

  it("when the host plays on after full time", async () => {
    const table = await start({ config: { seconds: 1 } });
    table.forge(1, move({ p1: first(1) }, { at: 1000 }));
    await table.pass(300);
    expectCaught(table, table.guest, "time was up");
  });

  it.each([
    ["reveals another secret", /"secret":"\w+"/, `"secret":"${HEX}"`, "changed its dice"],
    ["makes no commitment", /,"commitment":"\w+"/, "", "did not commit"],
    ["puts the clock back", /"at":\d+/, '"at":0', "false clock"],
    [
      "moves again instead of revealing",
      /\{"type":"reveal".*?\}/,
      JSON.stringify(move({ call: "resign-1" })),
      "out of turn",
    ],
  ])("when the host kicks and %s", async (_, honest, forged, breach) => {
    let isCheating = false;
    const table = await start({
      config: { seconds: 3000, shotClock: 0 },
      tap: (text, from) => (isCheating && from === 1 ? text.replace(honest, forged) : text),
    });
    await playUntil(table, (state) => state.actions > 0 && mayKick(1)(state));
    const { length } = table.guest.moves;
    isCheating = true;
    table.host.round.ask({ p1: "kick" });
    await table.pass(500);
    expectCaught(table, table.guest, breach);
    expect(table.guest.moves.slice(length)).toMatchObject([{ call: "resign-1" }]);
  });

  it.each([
    ["asks for an illegal move", wish({ p2: "Z9" }), "illegal move"],
    ["moves for the host", wish({ p1: first(1) }), "illegal move"],
    ["resigns for the host", wish({ call: "resign-1" }), "illegal move"],
    ["asks ahead", wish({ call: "draw" }, 1), "in the future"],
    ["announces a move itself", move({ p1: first(1) }), "out of turn"],
    ["sends a nonce with no roll", { type: "nonce", nonce: HEX }, "out of turn"],
  ])("when the guest %s", async (_, message, breach) => {
    const table = await start();
    table.forge(2, message);
    await table.pass(300);
    expectCaught(table, table.host, breach);
  });
});

it("does not grant a guest's own call of full time", async () => {
  const table = await start({ config: { seconds: 60 } });
  table.guest.round.ask({ call: "full-time" });
  await table.pass(1000);
  expect(table.host.moves).toEqual([]);
});

it.each(["host", "guest"] as const)("resigns a %s that leaves during a roll", async (who) => {
  const table = await start();
  await playUntil(table, mayKick(1));
  table.host.round.ask({ p1: "kick" });
  table[who].side.leave();
  await table.pass(300);
  for (const { moves } of [table.host, table.guest])
    expect(moves.at(-1)?.call).toBe(`resign-${table[who].side.seat}`);
  expectReplaysVerify(table);
});
