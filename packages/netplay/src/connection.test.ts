import { defineGame } from "@ballpark/core";
import { describe, expect, it } from "vitest";
import { liveTable, turnTable } from "../test/tables.ts";
import { NET_LIMITS } from "./messages.ts";
import { meet } from "./testing/mod.ts";

it("gives the round by its kind, and names the other kind if asked for the wrong one", async () => {
  const [{ host: byTurns }, { host: live }] = [await turnTable(), await liveTable()];
  expect(byTurns.turns).toBe(byTurns.round);
  expect(live.rollback).toBe(live.round);
  expect(() => byTurns.rollback).toThrow("in-turn is a turn-based game: use turns");
  expect(() => live.turns).toThrow("together is a real-time game: use rollback");
});

describe("a game whose rules know nothing of resigning", () => {
  const unasked = () => expect.unreachable("the rules were asked");
  const table = (realTime: boolean) =>
    meet({
      roundTripMs: 100,
      game: defineGame({
        id: "plain",
        realTime,
        start: () => 0,
        seats: () => (realTime ? [1, 2] : [1]),
        legal: () => ["wait"],
        needsRoll: unasked,
        step: unasked,
        winner: () => null,
      }),
    });

  it.each([false, true])("is resigned by whoever leaves (real time: %s)", async (realTime) => {
    const { host, guest, pass } = await table(realTime);
    host.leave();
    await pass(100);
    expect([host.round.match.winner, guest.round.match.winner]).toEqual([2, 2]);
  });

  it.each([false, true])("is resigned after a lost line (real time: %s)", async (realTime) => {
    const { host, guest, network, pass } = await table(realTime);
    network.isDown = true;
    network.cut();
    await pass(NET_LIMITS.reconnectMs + 1000);
    expect([host.round.match.winner, guest.round.match.winner]).toEqual([1, 2]);
  });

  it.each([
    ["host", "resign-1", 2],
    ["guest", "resign-2", 1],
  ] as const)("is resigned when the %s asks, and only once", async (who, call, winner) => {
    const { host, guest, pass } = await table(false);
    const side = { host, guest }[who];
    side.turns.ask({ call });
    await pass(200);
    expect(() => side.turns.ask({ call })).toThrow("the match is over");
    host.leave();
    await pass(200);
    for (const { round } of [host, guest]) expect(round.match).toMatchObject({ winner, steps: 1 });
  });

  it("takes no move from the host after a resignation", async () => {
    const { host, guest, forge, pass } = await table(false);
    host.turns.ask({ call: "resign-1" });
    forge(1, { type: "move", steps: 1, inputs: { p1: "wait" }, at: 1000 });
    await pass(200);
    expect(guest.error?.message).toContain("illegal move");
  });
});

describe("a name does not change", () => {
  it("after a wish for a rematch, when the two sides may be in different matches", async () => {
    const { host, guest, pass } = await turnTable();
    host.turns.ask({ call: "resign-1" });
    await pass(100);
    guest.askForRematch();
    expect([host.rename("Ann"), guest.rename("Bob")]).toEqual([true, false]);
    await pass(100);
    for (const { names } of [host, guest]) expect(names).toEqual(["Ann", "Guest"]);
  });
});
