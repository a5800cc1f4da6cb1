import { expect, it } from "vitest";
import { inTurn } from "../test/games.ts";
import { movesOf, takeTurn, turns, turnTable } from "../test/tables.ts";

it("counts play to the millisecond, however short the spells between pauses", async () => {
  const { host, pass } = await turnTable();
  const before = turns(host).playedMs;
  for (let spell = 0; spell < 20; spell++) {
    await pass(60);
    host.pause(true);
    await pass(1000);
    host.pause(false);
  }
  expect(turns(host).playedMs - before).toBe(1200);
});

it("does not count time in which the process slept", async () => {
  const { host, time, pass } = await turnTable();
  time.stall(2500);
  await pass(100);
  expect(turns(host).playedMs).toBeLessThan(1000);
});

it("stops the clock while the guest holds back its nonce", async () => {
  let isDeaf = false;
  const { host, pass } = await turnTable({
    tap: (text) => (isDeaf && text.includes('"move"') ? undefined : text),
  });
  isDeaf = true;
  const before = turns(host).playedMs;
  turns(host).ask({ p1: "gamble" });
  await pass(20_000);
  expect([host.status, turns(host).isBusy]).toEqual(["connected", true]);
  expect(turns(host).playedMs).toBe(before);
});

it("takes one move from a side that asks twice", async () => {
  const table = await turnTable();
  await takeTurn(table, "add");
  turns(table.guest).ask({ p2: "add" });
  turns(table.guest).ask({ p2: "gamble" });
  await table.pass(500);
  expect(table.guest.round.match.state).toMatchObject({ points: [1, 1], turn: 1 });
});

it("refuses to ask for the other side's move or resignation", async () => {
  const { guest } = await turnTable();
  for (const inputs of [{ p1: "add" }, { p2: "add" }, { call: "resign-1" }] as const)
    expect(() => turns(guest).ask(inputs)).toThrow(RangeError);
});

it("tells every watcher of moves in order, when one of them asks for the next", async () => {
  const table = await turnTable();
  await takeTurn(table, "add");
  const { match } = table.host.round;
  match.watch({ onStep: ({ p2 }) => p2 && turns(table.host).ask({ p1: "wait" }) });
  const [heard, heardByGuest] = [movesOf(table.host), movesOf(table.guest)];
  await takeTurn(table, "add");
  expect(heard).toMatchObject([{ p2: "add" }, { p1: "wait" }]);
  expect(heardByGuest).toEqual(heard);
});

it("starts a rematch that a watcher of the last move asks for", async () => {
  const table = await turnTable({ config: { goal: 1 } });
  for (const side of [table.host, table.guest])
    side.round.match.watch({ onStep: () => side.askForRematch() });
  await takeTurn(table, "add");
  expect([table.host.error, table.guest.error]).toEqual([undefined, undefined]);
  expect([table.host.round.match.steps, table.guest.round.match.steps]).toEqual([0, 0]);
});

it("plays nothing once closed, even in a game without resignation", async () => {
  const { host, guest, pass } = await turnTable({ game: { ...inTurn, calls: () => [] } });
  guest.leave();
  await pass(100);
  turns(host).ask({ p1: "add" });
  expect(host.round.match.steps).toBe(0);
});
