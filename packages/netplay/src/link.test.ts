import { describe, expect, it } from "vitest";
import { live, liveTable, movesOf, takeTurn, tick, turns, turnTable } from "../test/tables.ts";
import { NET_LIMITS } from "./messages.ts";

it("measures the round trip", async () => {
  const { host, guest, pass } = await turnTable({ roundTripMs: 120 });
  await pass(2000);
  expect(host.pingMs).toBeCloseTo(120);
  expect(guest.pingMs).toBeCloseTo(120);
});

describe.each([false, true])("a drop (silent: %s)", (silently) => {
  it("loses and doubles nothing, wherever in a roll it falls", async () => {
    for (let after = 0; after <= 260; after += 20) {
      const table = await turnTable({ seed: after });
      const moves = [movesOf(table.host), movesOf(table.guest)];
      await takeTurn(table, "add");
      turns(table.guest).ask({ p2: "gamble" });
      await table.pass(after);
      table.network.cut({ silently });
      await table.pass(5000);
      await takeTurn(table, "add");
      expect(moves[0]).toMatchObject([{ p1: "add" }, { p2: "gamble" }, { p1: "add" }]);
      expect(moves[1]).toEqual(moves[0]);
    }
  });

  it("keeps every tick that was played, and comes back after 55 seconds", async () => {
    const table = await liveTable();
    let played = 0;
    for (let i = 0; i < 30; i++) {
      table.network.isDown = i >= 20;
      if (i === 20) table.network.cut({ silently });
      if (live(table.host).tick("add")) played++;
      live(table.guest).tick("wait");
      await table.pass(20);
    }
    await table.pass(55_000);
    expect([table.host.status, table.guest.status]).toEqual(["reconnecting", "reconnecting"]);
    table.network.isDown = false;
    await table.pass(1000);
    await tick(table, 50, "wait", "wait");
    expect(played).toBe(silently ? 30 : 20);
    for (const side of [table.host, table.guest])
      expect(side.round.match.state.points).toEqual([played, 0]);
  });

  it("is given up after a minute", async () => {
    const { host, guest, network, pass } = await turnTable();
    network.isDown = true;
    network.cut({ silently });
    await pass(59_000);
    expect([host.status, guest.status]).toEqual(["reconnecting", "reconnecting"]);
    await pass(5000);
    expect([host.error?.kind, guest.error?.kind]).toEqual(["lost", "lost"]);
    expect([host.round.match.winner, guest.round.match.winner]).toEqual([1, 2]);
  });
});

it("delivers a pause that was asked for during a drop", async () => {
  const { host, guest, network, pass } = await liveTable();
  network.cut();
  guest.pause(true);
  await pass(1000);
  expect([host.status, host.paused]).toEqual(["connected", { local: false, remote: true }]);
});

describe("leaving", () => {
  it.each([
    ["host", "guest"],
    ["guest", "host"],
  ] as const)("by the %s is reported, and resigns", async (leaver, stayer) => {
    const table = await turnTable();
    table[leaver].leave();
    await table.pass(100);
    expect([table[leaver].error, table[stayer].error?.kind]).toEqual([undefined, "left"]);
    for (const side of [table.host, table.guest])
      expect([side.status, side.round.match.winner]).toEqual(["closed", table[stayer].seat]);
  });

  it("by the host during a drop ends the guest's wait", async () => {
    const { host, guest, network, pass } = await turnTable();
    network.cut();
    host.leave();
    await pass(1000);
    expect(guest.error?.kind).toBe("gone");
  });

  it("by the guest ends its attempt to reconnect", async () => {
    const { host, guest, network, pass } = await turnTable();
    network.cut();
    guest.leave();
    const statuses: string[] = [];
    host.subscribe(() => statuses.push(host.status));
    await pass(1000);
    expect(statuses).not.toContain("connected");
  });
});

describe("limits", () => {
  const pong = '{"type":"pong","sentAt":0}';
  const data = (number: number) =>
    JSON.stringify({ type: "data", number, message: { type: "hold", on: false } });

  it.each([
    ["too long", [pong.padEnd(NET_LIMITS.messageLength + 1)]],
    ["makes no sense", ["{"]],
    ["makes no sense", ['{"type":"data","number":0,"message":{"type":"hold","on":1}}']],
    ["out of order", [data(1)]],
    ["out of order", [data(0), data(0)]],
    ["miscounted", ['{"type":"ping","sentAt":0,"received":9}']],
    ["too fast", Array<string>(NET_LIMITS.messageBurst + 1).fill(pong)],
  ])("end the match on both sides: %s", async (breach, texts) => {
    for (const from of [1, 2] as const) {
      const { host, guest, inject, pass } = await turnTable();
      for (const text of texts) inject(from, text);
      await pass(200);
      expect((from === 1 ? guest : host).error?.message).toContain(breach);
      expect([host.error?.kind, guest.error?.kind]).toEqual(["protocol", "protocol"]);
    }
  });

  it.each([
    [450, "connected"],
    [700, "closed"],
  ])("%i messages a second, of the largest size, leave it %s", async (rate, status) => {
    const { host, inject, pass } = await turnTable();
    for (let slice = 0; slice < 300; slice++) {
      for (let i = 0; i < rate / 10; i++) inject(2, pong.padEnd(NET_LIMITS.messageLength));
      await pass(100);
    }
    expect(host.status).toBe(status);
  });

  it("do not keep messages for ever for a peer that never acknowledges", async () => {
    const { host, pass } = await turnTable({
      tap: (text, from) => (from === 2 ? text.replace(/"received":\d+/, '"received":0') : text),
    });
    for (let i = 0; i < 11_000; i++) {
      host.pause(i % 2 === 0);
      if (i % 20 === 0) await pass(50);
    }
    expect(host.error?.message).toContain("stopped acknowledging");
  });
});
