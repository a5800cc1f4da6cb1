import { parseReplay } from "@ballpark/core";
import { expect, it } from "vitest";
import { inTurn } from "../test/games.ts";
import { liveTable, replayOf, type Table, takeTurn, tick, turnTable } from "../test/tables.ts";
import { NET_LIMITS } from "./messages.ts";

const PATIENT = { reconnectMs: Infinity };

async function loseTheLine({ network, pass }: Table): Promise<void> {
  network.isDown = true;
  network.cut();
  await pass(NET_LIMITS.reconnectMs + 1000);
}

it("gives no claim before the minute is over", async () => {
  const table = await turnTable(PATIENT);
  await takeTurn(table, "add");
  table.network.isDown = true;
  table.network.cut();
  await table.pass(NET_LIMITS.reconnectMs - 1000);
  table.host.claim();
  expect([table.host.status, table.host.isWaitLong]).toEqual(["reconnecting", false]);
  await table.pass(2000);
  expect([table.host.status, table.host.canClaim]).toEqual(["reconnecting", true]);
});

it.each([
  ["host", "guest", 2],
  ["guest", "host", 1],
] as const)("a claim by the %s takes back ticks that only the %s has", async (by, other, mute) => {
  let isMuted = false;
  const table = await liveTable({
    ...PATIENT,
    tap: (text, from) => (isMuted && from === mute ? undefined : text),
  });
  const replays = [table.host, table.guest].map(({ round }) => replayOf(round.match));
  await tick(table, 70);
  isMuted = true;
  await tick(table, 20);
  await loseTheLine(table);
  expect(table[other].round.match.steps).toBeGreaterThan(table[by].round.match.steps);
  table[by].claim();
  isMuted = false;
  table.network.isDown = false;
  await table.pass(1000);
  const [hosts, guests] = replays.map((text) => parseReplay(text()));
  expect([guests?.moves, guests?.end]).toEqual([hosts?.moves, hosts?.end]);
  expect(hosts?.end?.winner).toBe(table[by].seat);
  for (const { verdict, link } of [table.host, table.guest])
    expect([verdict, link.isClosed]).toEqual([{ by: table[by].seat, isClaim: true }, true]);
});

it("only calls off a game that cannot be resigned", async () => {
  const game = { ...inTurn, resignable: false, calls: () => [] };
  const table = await turnTable({ ...PATIENT, game });
  await takeTurn(table, "add");
  await loseTheLine(table);
  expect([table.host.isWaitLong, table.host.canClaim]).toEqual([true, false]);
  table.host.callOff();
  table.network.isDown = false;
  await table.pass(1000);
  expect([table.guest.verdict, table.guest.round.match.winner]).toEqual([
    { by: 1, isClaim: false },
    null,
  ]);
});

it.each([0, 5])(
  "takes an end at step %i, when both have played one, for a breach",
  async (steps) => {
    const table = await turnTable();
    await takeTurn(table, "add");
    table.forge(1, { type: "end", how: "claimed", loser: 2, steps, at: 0 });
    await table.pass(100);
    expect([table.guest.error?.kind, table.guest.verdict]).toEqual(["protocol", undefined]);
  },
);
