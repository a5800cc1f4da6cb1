import type { Seat } from "@ballpark/core";
import { ManualTime, type Time } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { atOnce, duel, inTurn, type TallyGame, together } from "../test/games.ts";
import { replayOf, type Side } from "../test/tables.ts";
import { Host, join, NET_LIMITS, type TicketHolder, type Transport } from "./mod.ts";
import { pass, seededEntropy } from "./testing/meeting.ts";
import { MemoryNetwork } from "./testing/mod.ts";

function holding(text?: string): TicketHolder {
  return {
    read: () => text,
    write(next) {
      text = next;
    },
  };
}

/** A host, and a guest that can vanish. Each load has a clock, entropy and a replay of its own. */
async function table(game: TallyGame) {
  const time = new ManualTime();
  const network = new MemoryNetwork(time, { roundTripMs: 100 });
  const sent: [Seat, string][] = [];
  const line = { edit: (text: string) => text };
  const tapped = (transport: Transport, seat: Seat, isAlive = () => true): Transport => ({
    send(text) {
      sent.push([seat, text]);
      transport.send(seat === 1 ? line.edit(text) : text);
    },
    close: () => transport.close(),
    listen: ({ onMessage, onClose }) =>
      transport.listen({
        onMessage: (text) => isAlive() && onMessage(text),
        onClose: () => isAlive() && onClose(),
      }),
  });
  const seated = (side: Side) => ({ side, replay: replayOf(side.round.match) });
  const hosts: ReturnType<typeof seated>[] = [];
  const door = new Host({
    name: "Ann",
    code: "code",
    time,
    entropy: seededEntropy("host"),
    game,
    config: () => ({}),
    onJoin: (side) => hosts.push(seated(side)),
  });

  let loads = 0;
  const load = async (text?: string, changes: object = {}) => {
    const [loadedAt, ticket] = [time.now(), holding(text)];
    let isAlive = true;
    const own: Time = {
      now: () => time.now() - loadedAt,
      after: (ms, callback) => time.after(ms, () => isAlive && callback()),
    };
    const joining = join({
      name: "Bob",
      code: "code",
      time: own,
      entropy: seededEntropy(++loads),
      ticket,
      games: [game],
      connect: async () =>
        tapped(await network.connect((far) => door.accept(tapped(far, 1), "")), 2, () => isAlive),
      onJoin: seated,
      ...changes,
    });
    joining.catch(() => {});
    await pass(time, 1000);
    /** Without a word to the host. It gives the ticket. */
    const vanish = async () => {
      await undefined;
      isAlive = false;
      network.cut({ silently: true });
      return ticket.read();
    };
    return { ...(await joining), ticket, vanish };
  };
  const guest = await load();
  const host = hosts[0] as (typeof hosts)[number];
  /** The different values that a field has had in the guest's messages. */
  const said = (field: string) =>
    new Set(
      sent.flatMap(([seat, text]) => (seat === 2 && JSON.parse(text).message?.[field]) || []),
    );
  return { time, host, guest, load, line, sent, said, pass: (ms: number) => pass(time, ms) };
}

describe.each([20, 70, 120])("a guest that vanishes %i ms into", (ms) => {
  it("a roll gives one nonce, and both get the one roll", async () => {
    const { host, guest, load, said, pass } = await table(inTurn);
    host.side.turns.ask({ p1: "gamble" });
    await pass(ms);
    const back = await load(await guest.vanish());
    expect([back.side.hasRejoined, back.side.round.match.steps]).toEqual([true, 1]);
    expect(said("nonce").size).toBe(1);
    expect(back.replay()).toBe(host.replay());
  });

  it("a simultaneous step is held to its choice", async () => {
    const { host, guest, load, said, pass } = await table(atOnce());
    guest.side.turns.ask({ p2: "add" });
    await pass(ms);
    const back = await load(await guest.vanish());
    expect(back.side.turns.hasChosen(2)).toBe(true);
    back.side.turns.ask({ p2: "wait" });
    host.side.turns.ask({ p1: "wait" });
    await pass(ms);
    const again = await load(await back.vanish());
    expect(again.side.round.match.state.points).toEqual([0, 1]);
    expect(said("commitment").size).toBe(1);
    expect(again.replay()).toBe(host.replay());
  });
});

it("accepts the host's clock, though its own has started again", async () => {
  const { host, guest, load, pass } = await table(inTurn);
  await pass(30_000);
  const ticket = await guest.vanish();
  await pass(NET_LIMITS.reconnectMs - 1000);
  const back = await load(ticket);
  host.side.turns.ask({ p1: "add" });
  await pass(100);
  expect([back.side.status, back.side.round.match.steps]).toEqual(["connected", 1]);
  expect(back.side.turns.playedMs).toBeGreaterThan(33_000);
});

it("comes back paused to a long match, within the limits and from a small ticket", async () => {
  const { time, host, guest, load, sent, pass } = await table(together);
  for (const { side } of [host, guest]) side.pause(false);
  await pass(100);
  for (let tick = 0; tick < 12_000; tick++) {
    host.side.rollback.tick(tick % 2 ? "add" : "gamble");
    guest.side.rollback.tick("add");
    time.advance(20);
  }
  await pass(100);
  const ticket = await guest.vanish();
  sent.length = 0;
  const back = await load(ticket);
  expect(ticket?.length).toBeLessThan(4000);
  expect(sent.filter(([, text]) => text.includes('"recall"')).length).toBeGreaterThan(1);
  expect([back.side.status, host.side.paused.remote]).toEqual(["connected", true]);
  expect(back.side.round.match.steps).toBe(12_000);
  expect(back.replay()).toBe(host.replay());
});

it("plays on, reload after reload, where what is legal hangs on a prediction", async () => {
  const game = duel(50, 1000) as unknown as TallyGame;
  const { time, host, guest, load, pass } = await table(game);
  let page = guest;
  for (let reload = 0; reload < 10; reload++) {
    for (const { side } of [host, page]) side.pause(false);
    await pass(100);
    for (let tick = 0; tick < 30 + reload; tick++) {
      for (const { side } of [host, page])
        side.rollback.tick(game.legal(side.rollback.state, side.seat).at(tick % 3 ? -1 : 1));
      time.advance(20);
    }
    page = await load(await page.vanish());
  }
  expect([host.side.status, page.side.status]).toEqual(["connected", "connected"]);
  expect(page.side.round.match.steps).toBeGreaterThan(300);
  expect(page.replay()).toBe(host.replay());
});

describe("the seat", () => {
  it.each<[string, (ticket: string) => string | undefined]>([
    ["the code alone", () => undefined],
    ["a damaged ticket", (ticket) => ticket.slice(0, -1)],
  ])("is not taken by %s, even while its guest is away", async (_, spoil) => {
    const { guest, load, pass } = await table(inTurn);
    const ticket = (await guest.vanish()) as string;
    await pass(4000);
    await expect(load(spoil(ticket))).rejects.toMatchObject({ kind: "full" });
    expect((await load(ticket)).side.status).toBe("connected");
  });

  it("is taken by a ticket that is many moves old", async () => {
    const { host, guest, load, pass } = await table(inTurn);
    const early = guest.ticket.read();
    host.side.turns.ask({ p1: "gamble" });
    await pass(400);
    guest.side.turns.ask({ p2: "gamble" });
    await pass(70);
    await guest.vanish();
    const back = await load(early);
    expect([back.side.status, back.side.round.match.steps]).toEqual(["connected", 2]);
    expect(back.replay()).toBe(host.replay());
  });

  it("gives no second choice once the host has shown its own", async () => {
    const { host, guest, load, pass } = await table(atOnce());
    const early = guest.ticket.read();
    guest.side.turns.ask({ p2: "add" });
    await pass(100);
    host.side.turns.ask({ p1: "wait" });
    await guest.vanish();
    const back = await load(early);
    back.side.turns.ask({ p2: "wait" });
    await pass(100);
    expect(host.side.error?.message).toContain("chose twice");
  });

  it("goes to a copy of the ticket, and can be taken back", async () => {
    const { host, guest, load } = await table(inTurn);
    const copy = await load(guest.ticket.read());
    expect([guest.side.hasMoved, guest.side.round.match.winner]).toEqual([true, null]);
    expect([host.side.status, copy.side.status]).toEqual(["connected", "connected"]);
    const back = await load(guest.ticket.read());
    expect([copy.side.hasMoved, back.side.status]).toEqual([true, "connected"]);
  });

  it.each([
    [{ takesOver: false }, "full"],
    [{ code: "other" }, "code"],
  ])("stays with its guest against a copy with %j", async (changes, kind) => {
    const { guest, load } = await table(inTurn);
    await expect(load(guest.ticket.read(), changes)).rejects.toMatchObject({ kind });
    expect(guest.side.status).toBe("connected");
  });
});

it("joins anew a host that does not know the ticket", async () => {
  const other = await table(inTurn);
  const ticket = holding(other.guest.ticket.read());
  const { time } = other;
  const network = new MemoryNetwork(time);
  const shared = { name: "Cy", code: "code", time, entropy: seededEntropy("another") };
  const door = new Host({ ...shared, game: inTurn, config: () => ({}), onJoin() {} });
  const connect = () => network.connect((far) => door.accept(far, ""));
  const joining = join({ ...shared, games: [inTurn], connect, ticket, onJoin: (side) => side });
  await other.pass(500);
  const side = await joining;
  expect([side.status, side.hasRejoined]).toEqual(["connected", false]);
  expect(ticket.read()).toContain("Cy");
  side.leave();
  await other.pass(100);
  expect(ticket.read()).toBeUndefined();
});

it.each([
  ["other moves", '"p1":"add"', '"p1":"wait"', "changed the moves"],
  ["too many moves", "[[1,", "[[9000000000,", "miscounted moves"],
  ["no moves", /\[\[.*\]\]/, "[]", "left moves out"],
])("refuses a host that recalls %s", async (_, from, to, complaint) => {
  const { host, guest, load, line, pass } = await table(inTurn);
  host.side.turns.ask({ p1: "add" });
  await pass(100);
  guest.side.turns.ask({ p2: "add" });
  await pass(200);
  line.edit = (text) => (text.includes('"recalled"') ? text.replace(from, to) : text);
  await expect(load(await guest.vanish())).rejects.toThrow(complaint);
});

it("comes back to its own pause, and to the host's", async () => {
  const { host, guest, load, pass } = await table(inTurn);
  guest.side.pause(true);
  host.side.pause(true);
  await pass(100);
  const playedMs = host.side.turns.playedMs;
  const back = await load(await guest.vanish());
  expect(back.side.paused).toEqual({ local: true, remote: true });
  host.side.pause(false);
  await pass(5000);
  expect([host.side.turns.playedMs, back.side.turns.playedMs]).toEqual([playedMs, playedMs]);
});

it("keeps a new name, and delivers one that was on its way", async () => {
  const { host, guest, load } = await table(inTurn);
  expect(guest.side.rename("Robert")).toBe(true);
  const back = await load(await guest.vanish());
  for (const { side } of [host, back]) expect(side.names).toEqual(["Ann", "Robert"]);
});
