import { ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { inTurn, type TallyGame, together } from "../test/games.ts";
import { liveTable, type Side, stub, takeTurn, tick, turnTable } from "../test/tables.ts";
import { NET_LIMITS, PROTOCOL } from "./messages.ts";
import { Host, join, type NetError } from "./mod.ts";
import { pass, seededEntropy } from "./testing/meeting.ts";
import { MemoryNetwork } from "./testing/mod.ts";

const window = { width: 80, height: 24 };
const hello = { protocol: PROTOCOL, type: "hello", code: "code", name: "", games: {}, window };

function open(code = "K7PM-2XQ4") {
  const time = new ManualTime();
  const network = new MemoryNetwork(time, { roundTripMs: 20 });
  const peer = { name: "Ann", time, entropy: seededEntropy(1) };
  const guests: Side[] = [];
  const door = new Host({
    ...peer,
    code,
    game: inTurn,
    config: ({ width }) => ({ goal: width }),
    onJoin: (connection) => guests.push(connection),
  });
  /** Tries to join, and tells how it went. */
  const knock = async (changes: Partial<Parameters<typeof join>[0]> = {}, address = "a") => {
    const outcome = join({
      ...peer,
      code,
      window,
      games: [inTurn as never],
      connect: () => network.connect((transport) => door.accept(transport, address)),
      onJoin: () => "in",
      ...changes,
    }).catch((error: NetError) => error.kind ?? error.message);
    await pass(time, 100);
    return outcome;
  };
  return { time, door, guests, knock, peer };
}

it("lets in the code however it is cased or spaced, and fits the match to the guest", async () => {
  const { knock, guests } = open();
  const name = `\x1b[2J${"b".repeat(100)}`;
  expect(await knock({ code: " k7pm 2xq4", name })).toBe("in");
  expect(guests[0]?.names).toEqual(["Ann", name.slice(0, NET_LIMITS.nameLength)]);
  expect(guests[0]?.round.match.config).toEqual({ goal: 80 });
});

it.each(["", " - ", "x".repeat(NET_LIMITS.codeLength + 1)])("will not use the code %j", (code) => {
  expect(() => open(code)).toThrow(RangeError);
});

it.each([
  ["a wrong code", { code: "K7PM-2XQ5" }, "code"],
  ["a very long code", { code: "x".repeat(3000) }, "code"],
  ["other rules", { games: [{ ...inTurn, rulesVersion: 2 } as never] }, "version"],
  ["a guest without the game", { games: [together as never] }, "game"],
  ["a window that fits no match", { window: { width: 0, height: 0 } }, "game"],
])("refuses %s, and goes on waiting", async (_, changes, kind) => {
  const { knock, guests } = open();
  expect(await knock(changes)).toBe(kind);
  expect(guests).toHaveLength(0);
  expect(await knock()).toBe("in");
});

it("welcomes again only the guest that it has never heard from, once its line is down", async () => {
  const { knock, guests, door, time } = open("code");
  const first = stub();
  door.accept(first, "a");
  first.hear({ ...hello, name: "Ann", games: { "in-turn": 1 } });
  expect(await knock()).toBe("full");
  time.advance(4000);
  expect(await knock({ name: "Eve" })).toBe("full");
  expect(await knock({ code: "no" })).toBe("code");
  expect(await knock()).toBe("in");
  await pass(time, 500);
  expect(guests.map(({ status }) => status)).toEqual(["connected"]);
  expect(await knock()).toBe("full");
});

describe("guesses", () => {
  it("are limited by address, for a minute, even if right", async () => {
    const { knock, time } = open();
    for (let i = 0; i < NET_LIMITS.guessesPerAddress; i++)
      expect(await knock({ code: "no" })).toBe("code");
    expect(await knock()).toBe("slow-down");
    expect(await knock({ code: "no" }, "b")).toBe("code");
    time.advance(58_000);
    expect(await knock()).toBe("slow-down");
    time.advance(2000);
    expect(await knock()).toBe("in");
  });

  it("are limited over all addresses", async () => {
    const { knock } = open();
    for (let i = 0; i < NET_LIMITS.guessesInAll; i++)
      expect(await knock({ code: "no" }, `${i}`)).toBe("code");
    expect(await knock({}, "new")).toBe("slow-down");
  });
});

it("drops those who say nothing: the oldest in a crowd, and all after five seconds", () => {
  const { door, time } = open();
  const crowd = Array.from({ length: 40 }, stub);
  for (const transport of crowd) door.accept(transport, "a");
  expect(crowd.findIndex(({ isClosed }) => !isClosed)).toBe(8);
  time.advance(5000);
  expect(crowd.every(({ isClosed }) => isClosed)).toBe(true);
});

describe("during a match", () => {
  it.each([
    ["a third player", hello, "full"],
    ["an older version", { ...hello, protocol: 1 }, "version"],
    ["another version", { protocol: PROTOCOL + 1 }, "version"],
    ["nonsense", "GET /", "version"],
    [
      "a stale token",
      { protocol: PROTOCOL, type: "resume", token: "0".repeat(64), life: 0, received: 0 },
      "gone",
    ],
  ])("%s is refused and disturbs nothing", async (_, request, reason) => {
    const table = await liveTable();
    let changes = 0;
    for (const side of [table.host, table.guest]) side.subscribe(() => changes++);
    for (let i = 0; i < 50; i++) {
      const stranger = stub();
      table.door.accept(stranger, "guest");
      stranger.hear(request);
      expect(stranger).toMatchObject({ sent: [{ type: "refused", reason }], isClosed: true });
      await tick(table, 1);
    }
    await table.pass(100);
    expect(changes).toBe(0);
    expect(table.guest.round.match.state.points).toEqual([50, 50]);
    table.network.cut();
    await table.pass(500);
    expect(table.guest.status).toBe("connected");
  });

  it("a wrong code is called wrong, and counts as a guess", async () => {
    const { knock } = open();
    expect(await knock()).toBe("in");
    for (let i = 0; i < NET_LIMITS.guessesPerAddress; i++)
      expect(await knock({ code: "no" })).toBe("code");
    expect([await knock(), await knock({}, "b")]).toEqual(["slow-down", "full"]);
  });

  it("an attempt to resume that arrives late disturbs nothing", async () => {
    let request = "";
    const table = await turnTable({
      tap: (text) => {
        if (text.includes('"resume"')) request = text;
        return text;
      },
    });
    table.network.cut();
    await takeTurn(table, "add");
    await table.pass(1000);
    const late = stub();
    table.door.accept(late, "guest");
    late.hear(request);
    expect(late.sent).toMatchObject([{ reason: "gone" }]);
    await takeTurn(table, "add");
    expect(table.guest.round.match.state.points).toEqual([1, 1]);
  });
});

describe("a guest", () => {
  const welcome = {
    protocol: PROTOCOL,
    type: "welcome",
    token: "0".repeat(64),
    name: "",
    game: "together",
    config: {},
    seed: "",
  };
  const solo: TallyGame = { ...together, id: "solo", seats: () => [1] };

  it.each([
    ["another version", { protocol: PROTOCOL + 1 }, "version"],
    ["nonsense", "<html>", "protocol"],
    ["a game that it did not offer", { ...welcome, game: "chess" }, "protocol"],
    ["a bad config", { ...welcome, config: { goal: "\x1b" } }, "protocol"],
    ["a match without a seat for it", { ...welcome, game: "solo" }, "protocol"],
    ["an answer out of turn", { protocol: PROTOCOL, type: "resumed", received: 0 }, "protocol"],
    ["silence", undefined, "lost"],
  ])("hangs up on %s", async (_, reply, kind) => {
    const { time, peer } = open();
    const transport = stub();
    const games = [together, solo];
    const connect = async () => transport;
    const error = join({ ...peer, code: "", window, games, connect, onJoin() {} }).catch((e) => e);
    await pass(time, 50);
    if (reply) transport.hear(reply);
    await pass(time, 5000);
    expect(await error).toMatchObject({ kind, message: expect.stringMatching(/^[ -~]+$/) });
    expect(transport.isClosed).toBe(true);
  });

  it("leaves if it cannot start the match", async () => {
    const { knock, guests } = open();
    const onJoin = () => {
      throw new Error("no screen");
    };
    expect(await knock({ onJoin })).toBe("no screen");
    expect(guests[0]?.error?.kind).toBe("left");
  });
});
