// Rollback in a game whose legal inputs vary, between two connections.
import type { Move } from "@ballpark/core";
import { checkPlayouts } from "@ballpark/core/testing";
import { Clock, Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { duel } from "../test/games.ts";
import { liveTable, replayOf, tick } from "../test/tables.ts";
import { type MeetingOptions, meet } from "./testing/mod.ts";

async function ready(
  game = duel(60, 5),
  options: Omit<MeetingOptions<object>, "game" | "guestGame"> = {},
) {
  const table = await meet({ game, roundTripMs: 300, ...options });
  table.host.pause(false);
  table.guest.pause(false);
  await table.pass(500);
  const moves: Move[] = [];
  table.host.round.match.watch({ onStep: (move) => moves.push(move) });
  return { ...table, moves };
}

it("is tested with a game that keeps the contract", () => {
  const options = { config: () => ({}), matches: 20, maxSteps: 2000 };
  expect(checkPlayouts(duel(60, 5), options).finished).toBe(20);
});

it("takes what is legal in either state, and makes it legal on its tick", async () => {
  const { host, guest, moves, pass } = await ready();
  // The second shot is legal only in the confirmed state, and loading only in the predicted one.
  for (const input of ["fire", "fire", "load", undefined]) host.rollback.tick(input);
  expect(() => host.rollback.tick("right")).toThrow(RangeError);
  for (let tick = 0; tick < 4; tick++) guest.rollback.tick("left");
  await pass(200);
  expect(moves.map(({ p1 }) => p1)).toEqual(["fire", "left", "load", "left"]);
  expect(moves.map(({ p2 }) => p2)).toEqual(["left", undefined, undefined, undefined]);
  expect(guest.rollback.state).toEqual(host.rollback.state);
});

it("makes a guess legal", async () => {
  const { host, guest, pass } = await ready();
  guest.rollback.tick("fire");
  await pass(200);
  for (let tick = 0; tick < 10; tick++)
    host.rollback.tick(tick > 0 && tick < 4 ? "anything" : undefined);
  expect(host.rollback.state[1].ammunition).toBe(0);
  expect(host.rollback.state[0].hits).toBe(1);
});

it.each([
  ["unknown", { input: "fly", lead: 0 }],
  ["legal only in other states", { input: "load", lead: 0 }],
  ["missing", { lead: 0 }],
  ["excused by a lead that cannot be", { input: "load", lead: 5 }],
])("ends the match at an input that is %s", async (_, fields) => {
  const { host, forge, pass } = await ready();
  forge(2, { type: "input", tick: 0, ...fields });
  await pass(200);
  expect(host.error?.message).toContain("played an illegal input");
});

it("names an input on every tick after a predicted end, as earlier versions demand", async () => {
  const inputs: unknown[] = [];
  const tap = (text: string, from: number): string => {
    const { message } = JSON.parse(text);
    if (from === 1 && message?.type === "input") inputs.push(message.input);
    return text;
  };
  const table = await liveTable({ config: { goal: 2 }, roundTripMs: 400, tap });
  await tick(table, 3, "add", "wait");
  table.host.rollback.tick(undefined);
  expect(inputs).toEqual(["add", "add", "add", "wait"]);
});

it.each([60, 8])(
  "gives both sides one replay at %i ticks a second",
  { timeout: 30_000 },
  async (rate) => {
    let falseEnds = 0;
    for (let seed = 0; seed < 40; seed++) {
      const game = duel(rate, 4);
      const random = new Random(seed);
      const table = await ready(game, { seed, jitterMs: 80, stallChance: 0.005, stallMs: 900 });
      const sides = [table.host, table.guest];
      const [hosts, guests] = sides.map(({ round }) => replayOf(round.match));
      for (const { rollback, seat } of sides) {
        let wasOver = false;
        const onTick = (): void => {
          const isOver = game.winner(rollback.state) !== null;
          if (wasOver && !isOver) falseEnds++;
          wasOver = isOver;
          const state = random.pick([rollback.state, rollback.state, rollback.match.state]);
          const acts = game.seats(state).includes(seat);
          rollback.tick(acts ? random.pick(game.legal(state, seat)) : undefined);
        };
        new Clock({ time: table.time, ticksPerSecond: rate, onTick }).start();
        await table.pass(random.int(0, 500));
      }
      while (sides.some(({ round }) => round.match.winner === null)) {
        const side = random.pick(sides);
        side.pause(random.float() < 0.05);
        if (random.float() < 0.02) table.network.cut();
        await table.pass(100);
      }
      expect([table.host.error, table.guest.error], `seed ${seed}`).toEqual([undefined, undefined]);
      expect(guests?.(), `seed ${seed}`).toBe(hosts?.());
    }
    expect(falseEnds).toBeGreaterThan(0);
  },
);
