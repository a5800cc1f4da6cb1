// Simultaneous turns, between two connections.
import { inputsOf, type Seat } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { atOnce, inTurn } from "../test/games.ts";
import { movesOf, type Options, replayOf, type Table, turnTable } from "../test/tables.ts";
import { hash } from "./secrets.ts";

const PLAYS = ["wait", "add", "gamble"] as const;
const SALT = "a".repeat(64);

/** A table whose wire is tapped. Nothing from the `muted` seat arrives but what a test forges. */
async function tappedTable(options: Options = {}) {
  const wire: ({ from: Seat; type: string } & Record<string, unknown>)[] = [];
  const line: { muted?: Seat } = {};
  const table = await turnTable({
    game: atOnce(),
    ...options,
    tap(text, from) {
      const { message } = JSON.parse(text);
      if (message) wire.push({ from, ...message });
      return message && from === line.muted ? undefined : text;
    },
  });
  return { ...table, wire, line };
}

function choose({ host, guest }: Table): void {
  host.turns.ask({ p1: "add" });
  guest.turns.ask({ p2: "gamble" });
}

describe.each([
  ["host", "guest"],
  ["guest", "host"],
] as const)("when the %s chooses first", (early, late) => {
  it("the wire shows nothing of its choice until the other is sealed", async () => {
    const table = await tappedTable();
    const [first, second] = [table[early], table[late]];
    first.turns.ask(inputsOf(first.seat, "gamble"));
    await table.pass(5000);
    expect(table.wire).toEqual([
      { from: first.seat, type: "seal", steps: 0, commitment: expect.stringMatching(/^\w{64}$/) },
    ]);
    second.turns.ask(inputsOf(second.seat, "add"));
    await table.pass(200);
    expect(table.wire.slice(1, 4).map(({ from, type }) => [from, type])).toEqual([
      [second.seat, "seal"],
      [1, "open"],
      [2, "open"],
    ]);
    expect([first.round.match.steps, second.round.match.steps]).toEqual([1, 1]);
  });

  it("both sides are told, and it cannot choose again", async () => {
    const table = await tappedTable();
    const [first, second] = [table[early], table[late]];
    const heard = [first, second].map((side) => {
      const changes = [false];
      side.subscribe(() => {
        const hasChosen = side.turns.hasChosen(first.seat);
        if (hasChosen !== changes.at(-1)) changes.push(hasChosen);
      });
      return changes;
    });
    first.turns.ask(inputsOf(first.seat, "add"));
    first.turns.ask(inputsOf(first.seat, "wait"));
    await table.pass(100);
    expect([first.turns.isBusy, second.turns.isBusy]).toEqual([true, false]);
    expect(first.turns.hasChosen(second.seat)).toBe(false);
    second.turns.ask(inputsOf(second.seat, "add"));
    await table.pass(200);
    for (const changes of heard) expect(changes).toEqual([false, true, false]);
    expect(second.round.match.state.points).toEqual([1, 1]);
  });
});

it("seals the same choice differently each time", async () => {
  const table = await tappedTable();
  for (let step = 0; step < 5; step++) {
    choose(table);
    await table.pass(200);
  }
  expect(new Set(table.wire.flatMap(({ commitment }) => commitment ?? [])).size).toBe(10);
});

it("rolls with a key that depends on both sides", async () => {
  const keys = new Set<string | undefined>();
  for (const entropySeeds of [
    [1, 1],
    [1, 2],
    [2, 1],
  ] as const) {
    const table = await tappedTable({ entropySeeds });
    const moves = movesOf(table.guest);
    choose(table);
    await table.pass(200);
    keys.add(moves[0]?.key);
  }
  expect([...keys]).toEqual(Array(3).fill(expect.any(String)));
});

it("refuses to ask for both inputs, for none, or for an illegal one", async () => {
  const { guest } = await tappedTable();
  for (const inputs of [{ p1: "add", p2: "add" }, { p1: "add" }, {}, { p2: "fly" }])
    expect(() => guest.turns.ask(inputs as never)).toThrow(RangeError);
});

it("tells who has chosen in a turn in order too", async () => {
  const { host, guest, pass } = await turnTable();
  host.turns.ask({ p1: "gamble" });
  await pass(60);
  for (const { turns } of [host, guest])
    expect([turns.hasChosen(1), turns.hasChosen(2)]).toEqual([true, false]);
  await pass(200);
  guest.turns.ask({ p2: "add" });
  expect([guest.turns.hasChosen(1), guest.turns.hasChosen(2)]).toEqual([false, true]);
});

it("never opens choices that a due call has made void", async () => {
  const table = await tappedTable();
  const moves = movesOf(table.guest);
  table.host.turns.ask({ p1: "add" });
  while (table.host.round.match.steps === 0) await table.pass(10);
  table.guest.turns.ask({ p2: "add" });
  await table.pass(500);
  expect(table.wire.map(({ type }) => type)).not.toContain("open");
  expect([table.host.turns.isBusy, table.guest.turns.isBusy]).toEqual([false, false]);
  choose(table);
  await table.pass(200);
  expect(moves).toMatchObject([{ call: "hurry" }, { p1: "add", p2: "gamble" }]);
});

// The seals arrive after 50 ms, the host's choice after 100, and the guest's after 150.
describe.each([0, 25, 75, 125])("%i ms after both have chosen", (ms) => {
  async function after(act: (table: Table) => unknown) {
    const table = await tappedTable();
    const [hosts, guests] = [replayOf(table.host.round.match), replayOf(table.guest.round.match)];
    choose(table);
    await table.pass(ms);
    await act(table);
    await table.pass(5000);
    expect([table.host.error, table.guest.error]).toEqual([undefined, undefined]);
    expect(guests()).toBe(hosts());
    return table.guest.round.match;
  }

  it("either side can resign", async () => {
    expect((await after(({ host }) => host.turns.ask({ call: "resign-1" }))).winner).toBe(2);
    expect((await after(({ guest }) => guest.turns.ask({ call: "resign-2" }))).winner).toBe(1);
  });

  it("draw offers lapse with the step", async () => {
    const { winner } = await after(({ host, guest }) => {
      for (const side of [host, guest]) side.turns.ask({ call: "draw" });
    });
    expect(winner).toBeNull();
  });

  it("a pause or a cut loses nothing", async () => {
    expect((await after(({ guest }) => guest.pause(true))).steps).toBe(1);
    expect((await after(({ network }) => network.cut())).steps).toBe(1);
    expect((await after(({ network }) => network.cut({ silently: true }))).steps).toBe(1);
  });
});

it("agrees on a draw while one side has chosen", async () => {
  const { host, guest, pass } = await tappedTable();
  guest.turns.ask({ p2: "add" });
  guest.turns.ask({ call: "draw" });
  await pass(100);
  expect(host.turns.offerBy(2)).toBe("draw");
  host.turns.ask({ call: "draw" });
  await pass(100);
  expect([host.round.match.winner, guest.round.match.winner]).toEqual(["draw", "draw"]);
});

it("gives both sides one replay of mixed turns, whatever the players and the line do", async () => {
  const game = atOnce(({ points }) => (points[0] + points[1]) % 3 === 1);
  const winners = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const table = await turnTable({
      game,
      seed,
      config: { goal: 8 },
      roundTripMs: 300,
      jitterMs: 100,
    });
    const sides = [table.host, table.guest];
    const [hosts, guests] = sides.map(({ round }) => replayOf(round.match));
    while (sides.some(({ round }) => round.match.winner === null)) {
      for (const side of sides) {
        const { state, winner } = side.round.match;
        const whim = random.float();
        if (winner !== null) continue;
        if (whim < 0.002) side.turns.ask({ call: `resign-${side.seat}` });
        else if (whim < 0.015) side.turns.ask({ call: "draw" });
        else if (whim < 0.05) side.pause(!side.paused.local);
        else if (whim < 0.06) table.network.cut();
        else if (whim < 0.4 && game.seats(state).includes(side.seat))
          side.turns.ask(inputsOf(side.seat, random.pick(PLAYS)));
      }
      await table.pass(100);
    }
    await table.pass(2000);
    expect([table.host.error, table.guest.error], `seed ${seed}`).toEqual([undefined, undefined]);
    expect(guests?.(), `seed ${seed}`).toBe(hosts?.());
    winners.add(table.host.round.match.winner);
  }
  expect(winners).toEqual(new Set([1, 2, "draw"]));
});

describe("a dishonest peer", () => {
  const seal = (seat: Seat, input: string) => ({
    type: "seal",
    steps: 0,
    commitment: hash(SALT, seat, input),
  });
  const open = (input: string, more = {}) => ({ type: "open", input, salt: SALT, at: 0, ...more });

  it.each([
    ["chose twice", [seal(1, "add"), seal(1, "wait")]],
    ["changed its choice", [seal(1, "add"), open("wait")]],
    ["changed its choice", [seal(1, "add"), open("add", { salt: "b".repeat(64) })]],
    ["illegal move", [seal(1, "fly"), open("fly")]],
    ["out of turn", [open("add")]],
    ["in the future", [{ ...seal(1, "add"), steps: 1 }]],
    ["false clock", [seal(1, "add"), open("add", { at: 60_000 })]],
    ["time was up", [seal(1, "add"), open("add", { at: 10_000 })]],
    ["not its to make", [{ type: "move", steps: 0, inputs: { p1: "add", p2: "add" }, at: 0 }]],
  ])("as host is caught, and sees no choice: %s", async (breach, messages) => {
    const { guest, forge, pass, wire, line } = await tappedTable();
    await pass(6000);
    // The honest code behind the forger would object to what answers forged messages.
    line.muted = 2;
    guest.turns.ask({ p2: "add" });
    for (const message of messages) forge(1, message);
    await pass(200);
    expect(guest.error?.message).toContain(breach);
    expect(guest.round.match).toMatchObject({ winner: 2, steps: 1 });
    expect(wire).not.toContainEqual(expect.objectContaining({ from: 2, type: "open" }));
  });

  /** The host has offered a draw and opened its choice to a guest that sealed with `sealOf`. */
  async function opened(sealOf: (hosts: unknown) => object) {
    const table = await tappedTable();
    table.line.muted = 1;
    table.host.turns.ask({ p1: "add" });
    table.host.turns.ask({ call: "draw" });
    table.forge(2, sealOf(table.wire[0]?.commitment));
    await table.pass(100);
    const { salt, at } = table.wire.at(-1) as Record<string, unknown>;
    return { ...table, salt, at };
  }

  it.each([
    ["changed its choice", "add", open("wait")],
    ["illegal move", "fly", open("fly")],
    ["false clock", "add", open("add", { at: 9999 })],
    ["chose twice", "add", seal(2, "wait")],
    ["illegal move", "add", { type: "wish", steps: 0, inputs: { p2: "wait" } }],
    ["out of turn", "add", { type: "nonce", nonce: SALT }],
  ])("as guest is caught: %s", async (breach, sealed, message) => {
    const { host, forge, pass } = await opened(() => seal(2, sealed));
    forge(2, message);
    await pass(100);
    expect(host.error?.message).toContain(breach);
    expect(host.round.match).toMatchObject({ winner: 1, steps: 1 });
  });

  it("cannot copy the host's seal and then its choice", async () => {
    const { host, forge, pass, salt, at } = await opened((commitment) => ({
      type: "seal",
      steps: 0,
      commitment,
    }));
    forge(2, open("add", { salt, at }));
    await pass(100);
    expect(host.error?.message).toContain("changed its choice");
  });

  it("cannot take a draw or wait for a call after seeing the host's choice", async () => {
    const { host, forge, pass, at } = await opened(() => seal(2, "wait"));
    const moves = movesOf(host);
    forge(2, { type: "wish", steps: 0, inputs: { call: "draw" } });
    await pass(20_000);
    forge(2, open("wait", { at }));
    await pass(60);
    expect(moves).toEqual([{ p1: "add", p2: "wait", at }]);
  });

  it("cannot make the other side open before it has chosen, or seal a turn in order", async () => {
    for (const [game, from] of [
      [atOnce(), 1],
      [atOnce(), 2],
      [inTurn, 2],
    ] as const) {
      const { host, guest, forge, pass } = await tappedTable({ game });
      forge(from, seal(from, "add"));
      if (game !== inTurn) forge(from, open("add"));
      await pass(100);
      expect((from === 1 ? guest : host).error?.message).toContain("out of turn");
    }
  });
});
