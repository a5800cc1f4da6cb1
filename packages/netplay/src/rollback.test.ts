import { describe, expect, it } from "vitest";
import { together } from "../test/games.ts";
import { live, liveTable, tick } from "../test/tables.ts";
import { NET_LIMITS } from "./messages.ts";
import { meet } from "./testing/mod.ts";

const { ticksAhead } = NET_LIMITS;

it("waits until both sides are ready", async () => {
  const { host, guest, pass } = await meet({ game: together });
  host.pause(false);
  await pass(100);
  expect([live(host).tick("add"), live(guest).tick("add")]).toEqual([undefined, undefined]);
  guest.pause(false);
  await pass(100);
  expect(live(host).tick("add")?.state.points).toEqual([1, 0]);
});

it("shows the local input at once, and corrects the remote one later", async () => {
  const table = await liveTable();
  await tick(table, 2);
  expect(live(table.host).state.points).toEqual([2, 0]);
  expect(table.host.round.match.steps).toBe(0);
  await table.pass(100);
  expect(live(table.host).state.points).toEqual([2, 2]);
});

it("throws on an illegal local input, and sends nothing", async () => {
  const table = await liveTable();
  expect(() => live(table.host).tick("fly" as never)).toThrow(RangeError);
  await table.pass(500);
  expect(table.guest.status).toBe("connected");
});

it("stops at the limit when the other side's clock stands, and goes on afterwards", async () => {
  const table = await liveTable();
  for (let i = 0; i < 200; i++) live(table.host).tick("add");
  expect(live(table.host).state.points).toEqual([ticksAhead, 0]);
  await tick(table, 100);
  expect(table.host.round.match.steps).toBeGreaterThan(90);
});

it("plays on after a predicted end that is not confirmed", async () => {
  const table = await liveTable({ config: { goal: 12 }, roundTripMs: 200 });
  await tick(table, 10, "wait", "add");
  await tick(table, 3, "wait", "wait");
  expect(together.winner(live(table.host).state)).toBe(2);
  expect(table.host.round.match.winner).toBeNull();
  await tick(table, 30, "add", "wait");
  for (const side of [table.host, table.guest]) expect(live(side).state.points).toEqual([12, 10]);
});

it.each([
  ["host", 15],
  ["guest", 15],
  ["host", 0],
] as const)("stops both on one tick when the %s pauses, %i ticks ahead", async (who, ahead) => {
  const table = await liveTable();
  await tick(table, 20);
  for (let i = 0; i < ahead; i++) live(table.host).tick("add");
  table[who].pause(true);
  await tick(table, 30);
  const { steps, state } = table.host.round.match;
  expect(steps).toBeGreaterThanOrEqual(20);
  expect(steps).toBeLessThan(40);
  expect([live(table.host).state, live(table.guest).state]).toEqual([state, state]);
  table[who].pause(false);
  await tick(table, 30);
  expect(table.guest.round.match.steps).toBeGreaterThan(steps + 15);
});

it("starts a rematch that a watcher of the last tick asks for", async () => {
  const table = await liveTable({ config: { goal: 5 } });
  const first = table.host.round;
  for (const side of [table.host, table.guest])
    side.round.match.watch({ onStep: () => side.askForRematch() });
  await tick(table, 30);
  expect([table.host.error, table.guest.error]).toEqual([undefined, undefined]);
  expect(table.host.round).not.toBe(first);
  expect(table.guest.round.match.seed).toBe(table.host.round.match.seed);
  expect(table.host.round.match.seed).not.toBe(first.match.seed);
  expect(table.guest.paused).toEqual({ local: true, remote: true });
});

describe("a dishonest peer", () => {
  const input = (tick: number, input = "add") => ({ type: "input", tick, input, lead: 0 });

  it.each([
    ["skipped or repeated a tick", [input(1)]],
    ["skipped or repeated a tick", [input(0), input(0)]],
    ["played an illegal input", [input(0, "fly")]],
    ["ran too far ahead", Array.from({ length: ticksAhead + 1 }, (_, tick) => input(tick))],
    ["another kind of game", [{ type: "wish", steps: 0, inputs: {} }]],
    ["rematch during play", [{ type: "rematch" }]],
  ])("is caught: %s", async (breach, messages) => {
    const { host, guest, forge, pass } = await liveTable();
    for (const message of messages) forge(2, message);
    await pass(200);
    expect(host.error?.message).toContain(breach);
    expect([host.error?.kind, guest.error?.kind]).toEqual(["protocol", "protocol"]);
  });

  it.each(["host", "guest"] as const)("cannot play on through the %s's pause", async (who) => {
    let isDeaf = false;
    const table = await liveTable({
      config: { goal: 100 },
      // The honest code behind the forger would object to inputs that answer forged ones.
      tap: (text, from) => (isDeaf && from === 1 ? undefined : text),
    });
    table[who].pause(true);
    await table.pass(100);
    isDeaf = true;
    for (let tick = 0; tick < 100; tick++) table.forge(2, input(tick));
    await table.pass(200);
    expect(table.host.error?.message).toContain("too far ahead");
    expect(table.host.round.match.state.points).toEqual([0, ticksAhead]);
  });
});
