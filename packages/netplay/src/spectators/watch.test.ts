import { type Game, stateChecksum } from "@ballpark/core";
import { Dice, ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { atOnce, duel, inTurn, together } from "../../test/games.ts";
import { replayOf, stub } from "../../test/tables.ts";
import {
  type Connection,
  Host,
  join,
  type TicketHolder,
  type Transport,
  WATCH_LIMITS,
  watch,
} from "../mod.ts";
import { pass, seededEntropy } from "../testing/meeting.ts";
import { MemoryNetwork } from "../testing/mod.ts";

const CODES = { code: "take-the-seat", watchCode: "just-looking" };

/** A host whose spectators have a network of their own, and a record of all that they are sent. */
function stadium(game: Game, config: object = {}, codes: { code: string } = CODES) {
  const time = new ManualTime();
  const players = new MemoryNetwork(time, { roundTripMs: 40 });
  const stands = new MemoryNetwork(time, { roundTripMs: 40 });
  const peer = (seat: number) => ({ name: `P${seat}`, time, entropy: seededEntropy(seat) });
  const sides: Connection[] = [];
  const onJoin = (side: Connection) => void sides.push(side);
  const heard: string[] = [];
  const counts: number[] = [];
  const onSpectators = (count: number) => void counts.push(count);
  const door = new Host({ ...peer(1), ...codes, game, config: () => config, onJoin, onSpectators });
  const through = (transport: Transport, tap: (text: string) => string): Transport => ({
    send: (text) => transport.send(tap(text)),
    close: () => transport.close(),
    listen: (listener) => transport.listen(listener),
  });
  const settled = async <T>(promise: Promise<T>): Promise<T> => {
    promise.catch(() => {});
    await pass(time, 200);
    return promise;
  };
  const note = (text: string) => heard[heard.push(text) - 1] as string;
  const knock = (code = CODES.watchCode) => {
    const connect = () => stands.connect((far) => door.accept(through(far, note), "home"));
    return watch({ connect, code, games: [game], time });
  };
  return {
    time,
    door,
    sides,
    players,
    stands,
    heard,
    counts,
    knock,
    settled,
    pass: (ms: number) => pass(time, ms),
    watch: (code?: string) => settled(knock(code)),
    async join(code = CODES.code, tap = (text: string) => text, ticket?: TicketHolder) {
      const connect = async () =>
        through(await players.connect((far) => door.accept(far, "home")), tap);
      await settled(
        join({ ...peer(2), code, games: [game], connect, onJoin, ...(ticket && { ticket }) }),
      );
      const [host, guest] = sides as [Connection, Connection];
      for (const side of sides) side.pause(false);
      await pass(time, 100);
      return { host, guest };
    },
    tick(ticks: number, input: (tick: number) => string = () => "gamble") {
      for (let tick = 0; tick < ticks; tick++) {
        for (const side of sides) side.rollback.tick(input(tick));
        time.advance(20);
      }
    },
  };
}

const pointOf = (round: { match: Connection["round"]["match"] } | undefined) =>
  round && [round.match.steps, round.match.state, round.match.winner];

describe("a spectator", () => {
  it("may come before the guest, and follows pauses, a rematch and the end", async () => {
    const place = stadium(inTurn, { goal: 1 });
    const early = await place.watch();
    expect([early.round, early.play]).toEqual([undefined, "waiting"]);
    const { host, guest } = await place.join();
    expect([early.round?.names, early.play]).toEqual([["P1", "P2"], "on"]);
    guest.pause(true);
    await place.pass(200);
    expect(early.play).toBe("paused");
    guest.pause(false);
    host.turns.ask({ p1: "add" });
    guest.rename("Bob");
    await place.pass(200);
    expect(early.round?.names).toEqual(["P1", "Bob"]);
    const between = await place.watch();
    expect([early, between].map(({ round }) => round?.match.winner)).toEqual([1, 1]);

    for (const side of [host, guest]) side.askForRematch();
    await place.pass(200);
    expect([between.round?.match.steps, between.spectators]).toEqual([0, 2]);
    void host.part();
    await place.pass(500);
    expect([early.status, early.ending, early.round?.match.winner]).toEqual(["closed", "left", 2]);
    expect(place.counts).toEqual([1, 2, 1, 0]);
  });

  it("catches up with a long match, and again after its line is cut", async () => {
    const place = stadium(together);
    const { host } = await place.join();
    place.tick(6000, (tick) => (tick % 7 === 0 ? "gamble" : "add"));
    const late = await place.watch();
    expect(late.round?.isBehind).toBe(true);
    await place.pass(5000);
    expect([late.round?.isBehind, pointOf(late.round)]).toEqual([false, pointOf(host.round)]);

    const { round } = late;
    place.stands.cut({ silently: true });
    place.tick(100);
    await place.pass(12_000);
    expect(late.round).toBe(round);
    expect([late.spectators, pointOf(late.round)]).toEqual([1, pointOf(host.round)]);
  });

  it("stays while the guest comes back from a ticket, with the keys of its rolls", async () => {
    const place = stadium(together);
    let kept: string | undefined;
    const write = (text: string | undefined) => {
      kept = text;
    };
    const { host } = await place.join(CODES.code, undefined, { read: () => kept, write });
    const spectator = await place.watch();
    place.tick(100);
    await place.pass(600);
    const stored = kept;
    await place.join(CODES.code, undefined, { read: () => stored, write: () => {} });
    await place.pass(1000);
    const back = place.sides[2];
    expect([back?.hasRejoined, back?.error, host.error]).toEqual([true, undefined, undefined]);
    expect([back?.round, spectator.round].map(pointOf)).toEqual(
      [host.round, host.round].map(pointOf),
    );
  });

  it("gives up after a minute without the host", async () => {
    const place = stadium(inTurn);
    const spectator = await place.watch();
    place.stands.isDown = true;
    place.stands.cut();
    await place.pass(59_000);
    expect(spectator.status).toBe("reconnecting");
    await place.pass(3000);
    expect(spectator.error).toMatchObject({ kind: "lost" });
  });

  it("is shown no winner when the players lose each other", async () => {
    const place = stadium(inTurn);
    await place.join();
    const spectator = await place.watch();
    place.players.isDown = true;
    place.players.cut();
    await place.pass(200);
    expect(spectator.play).toBe("offline");
    await place.pass(61_000);
    expect([spectator.ending, spectator.round?.match.winner]).toEqual(["abandoned", null]);
  });

  const opening = { type: "match", id: "", names: ["", ""], config: {} };
  const moves = (runs: unknown, from = 0) => ({ type: "moves", from, runs, sum: "" });
  it.each([
    ["protocol", ["<html>"]],
    ["protocol", [moves([])]],
    ["protocol", [{ ...opening, config: { goal: -1 } }]],
    ["protocol", [{ ...opening, names: ["x".repeat(65), ""] }]],
    ["protocol", [opening, moves([[1, { p2: "add" }]])]],
    ["protocol", [opening, moves([[1, { p1: "add" }]], 5)]],
    ["protocol", [opening, moves([[1e9, { p1: "add" }]])]],
    ["diverged", [opening, moves([[1, { p1: "add" }]])]],
  ])("stops with a %s error at %j", async (kind, texts) => {
    const line = stub();
    const options = { code: "code", games: [inTurn], time: new ManualTime() };
    const watching = watch({ ...options, connect: async () => line });
    await pass(options.time, 1);
    for (const text of [{ protocol: 2, type: "watching", game: inTurn.id }, ...texts])
      line.hear(text);
    expect([(await watching).error, line.isClosed]).toMatchObject([{ kind }, true]);
  });
});

describe("what spectators learn", () => {
  it("holds no seed, no join code, and no key that serves for another roll", async () => {
    const rolls: number[] = [];
    const game: Game = { ...together, step: (state, _, roll) => ({ state, events: [roll] }) };
    const place = stadium(game);
    const spectator = await place.watch();
    const { host, guest } = await place.join();
    const replays = [host, guest].map(({ round }) => replayOf(round.match));
    host.round.match.watch({ onStep: (_, { events }) => rolls.push(events[0] as number) });
    place.tick(50);
    await place.pass(300);

    const { seed } = host.round.match;
    const all = place.heard.join();
    for (const secret of [seed.slice(6, 22), CODES.code]) expect(all).not.toContain(secret);
    const keys = spectator.round?.moves.map(({ key }) => key as string) ?? [];
    expect(new Set(keys).size).toBe(50);
    // Whoever works out the dice behind one roll, or even knew the seed's, would miss every other.
    for (const [step, key] of [...keys, seed].entries()) {
      const foretold = rolls.flatMap((roll, at) => (new Dice(key).roll(at) === roll ? [at] : []));
      expect(foretold).toEqual(key === seed ? [] : [step]);
    }
    expect(replays[1]?.()).toBe(replays[0]?.());
  });

  it("has keys only where a roll mattered, in a game that claims to need them all", async () => {
    const game = duel(50, 1000);
    const place = stadium(game);
    const { host, guest } = await place.join();
    const replay = replayOf(host.round.match);
    for (let tick = 0; tick < 400; tick++) {
      for (const { rollback, seat } of [host, guest])
        rollback.tick(game.legal(rollback.state, seat)[tick % 4 === 0 ? 1 : 0]);
      place.time.advance(20);
    }
    const spectator = await place.watch();
    await place.pass(1000);
    expect([host.error, pointOf(spectator.round)]).toEqual([undefined, pointOf(host.round)]);
    expect(replay().split('"key"').length).toBeLessThan(20);
  });

  it("holds no input that is unconfirmed", async () => {
    const place = stadium(together);
    const { host } = await place.join();
    const spectator = await place.watch();
    for (let tick = 0; tick < 10; tick++) host.rollback.tick("gamble");
    await place.pass(1500);
    expect(stateChecksum(together, host.rollback.state as never)).not.toBe(
      stateChecksum(together, host.round.match.state as never),
    );
    expect(spectator.round?.moves).toEqual([]);
  });

  it("holds no choice before both are opened", async () => {
    const place = stadium(atOnce());
    const { host, guest } = await place.join();
    const spectator = await place.watch();
    host.turns.ask({ p1: "gamble" });
    await place.pass(1500);
    expect(place.heard.join()).not.toMatch(/gamble|[0-9a-f]{64}/);
    guest.turns.ask({ p2: "add" });
    await place.pass(300);
    expect(spectator.round?.moves).toMatchObject([{ p1: "gamble", p2: "add" }]);
  });
});

describe("the door", () => {
  it("takes each code only for its own purpose", async () => {
    const place = stadium(inTurn);
    await expect(place.join(CODES.watchCode)).rejects.toMatchObject({ kind: "code" });
    await expect(place.watch(CODES.code)).rejects.toMatchObject({ kind: "code" });
    const same = { code: "a-b", watchCode: "AB" };
    expect(() => stadium(inTurn, {}, same)).toThrow("must differ");
  });

  it("refuses, if it has no watch code", async () => {
    await expect(stadium(inTurn, {}, { code: "code" }).watch()).rejects.toThrow("no spectators");
  });

  it("limits guesses at the watch code, and lets the guest in all the same", async () => {
    const place = stadium(inTurn);
    for (let guess = 0; guess < 5; guess++)
      await expect(place.watch("wrong")).rejects.toMatchObject({ kind: "code" });
    await expect(place.watch()).rejects.toMatchObject({ kind: "slow-down" });
    expect((await place.join()).guest.status).toBe("connected");
  });

  it("takes the guest amid a full house that comes at once, and refuses one more", async () => {
    const place = stadium(inTurn);
    const joining = place.join();
    await Promise.all([
      joining,
      ...Array.from({ length: WATCH_LIMITS.spectators }, () => place.knock()),
    ]);
    await expect(place.watch()).rejects.toThrow("already has 64 spectators");
  });

  const seated = (place: ReturnType<typeof stadium>) => {
    const line = stub();
    place.door.accept(line, "home");
    line.hear({ protocol: 2, type: "watch", code: CODES.watchCode, games: { together: 1 } });
    return line;
  };

  it("drops a stalled spectator, having sent it little", async () => {
    const place = stadium(together);
    const { host } = await place.join();
    const [stalled, other] = [seated(place), await place.watch()];
    place.tick(500);
    await place.pass(200);
    expect([stalled.isClosed, other.spectators, host.round.match.steps]).toEqual([true, 1, 500]);
    expect(stalled.sent.length).toBeLessThanOrEqual(WATCH_LIMITS.unconfirmed + 1);
  });

  it.each([
    { type: "data", number: 0, message: { type: "hold", on: true } },
    { type: "hello", protocol: 2, code: CODES.code },
    { type: "seen", count: 1000 },
  ])("drops a spectator that says %j, and plays on", async (text) => {
    const place = stadium(together);
    const { host } = await place.join();
    const line = seated(place);
    line.hear(text);
    expect([line.isClosed, host.isRunning]).toEqual([true, true]);
  });
});
