import { describe, expect, it } from "vitest";
import { movesOf, turnTable } from "../test/tables.ts";
import { NET_LIMITS } from "./messages.ts";

it("plays the roll that is under way, and then resigns at the host's time", async () => {
  const { host, guest, pass } = await turnTable();
  const moves = [movesOf(host), movesOf(guest)];
  await pass(1000);
  host.turns.ask({ p1: "gamble" });
  const parting = guest.part();
  expect([guest.status, guest.isRunning]).toEqual(["connected", false]);
  await pass(400);
  await parting;
  expect(moves[0]).toMatchObject([{ p1: "gamble" }, { call: "resign-2" }]);
  expect(moves[1]).toEqual(moves[0]);
  expect([host.error?.kind, guest.error]).toEqual(["left", undefined]);
  expect([host.link.isClosed, guest.link.isClosed]).toEqual([true, true]);
});

it("has the host resign when both leave at once", async () => {
  const { host, guest, pass } = await turnTable();
  const parting = Promise.all([host.part(), guest.part()]);
  await pass(200);
  await parting;
  for (const { round, error } of [host, guest])
    expect([round.match.winner, error]).toEqual([2, undefined]);
});

describe("the wait ends", () => {
  it("after five seconds, if the other side is there and does not answer", async () => {
    const { host, pass } = await turnTable({
      tap: (text, from) => (from === 2 && text.includes('"data"') ? undefined : text),
    });
    const parting = host.part();
    await pass(5000);
    await parting;
    expect([host.round.match.winner, host.error]).toEqual([2, undefined]);
  });

  it("after a minute, if the line does not come back", async () => {
    const { host, network, pass } = await turnTable();
    network.isDown = true;
    network.cut();
    const parting = host.part();
    await pass(NET_LIMITS.reconnectMs - 1000);
    expect(host.status).toBe("reconnecting");
    await pass(2000);
    await parting;
    expect([host.round.match.winner, host.error]).toEqual([2, undefined]);
  });
});

it.each([
  ["an answer to no goodbye", { type: "bye", leaves: false, at: 0 }],
  ["a goodbye at a false time", { type: "bye", leaves: true, at: 60_000 }],
  ["done before any goodbye", { type: "done" }],
])("takes %s for a breach", async (_, message) => {
  const { guest, forge, pass } = await turnTable();
  forge(1, message);
  await pass(100);
  expect([guest.error?.kind, guest.round.match.winner]).toEqual(["protocol", 2]);
});
