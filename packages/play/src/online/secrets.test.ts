import { CellBuffer } from "@ballpark/ascii-renderer";
import { inputsOf, Playback, parseReplay } from "@ballpark/core";
import { MemoryPlatform, MemorySockets, MemoryStore } from "@ballpark/platform/testing";
import { readPlugin } from "@ballpark/plugin";
import { ManualTime } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { createContext } from "../context.ts";
import { lookFor } from "../look/look.ts";
import { Broadcast } from "./broadcast.ts";
import { accept, invite } from "./invitations.ts";
import { startWatching } from "./watching.ts";

const ADDRESS = { host: "127.0.0.1", port: 1 };
const card = (owner, random) => `SECRET-OF-${owner}-${random.int(1e8, 1e9)}`;

/** Cards are the inputs and are in the events, and each roll is kept. Every third step is for both. */
function cards(changes = {}) {
  const winner = ({ steps }) => (steps < 6 ? null : 1);
  const game = {
    id: "cards",
    start: (_, random) => ({
      hands: ["HOST", "GUEST"].map((owner) => [1, 2, 3].map(() => card(owner, random))),
      deck: [card("NOBODY", random)],
      steps: 0,
    }),
    view: ({ hands, steps }, seat) => ({ hand: seat && hands[seat - 1], steps }),
    viewEvent: (event, seat) => (event.seat === seat ? event : { seat: event.seat }),
    seats: (state) => (winner(state) ? [] : [[1], [2], [1, 2]][state.steps % 3]),
    legal: ({ hands }, seat) => hands[seat - 1],
    step: (state, { p1, p2 }, roll) => ({
      state: {
        ...state,
        deck: [...state.deck, `SECRET-OF-NOBODY-${roll}`],
        steps: state.steps + 1,
      },
      events: [p1, p2].map((card, side) => ({ seat: side + 1, card: card ?? null })),
    }),
    winner,
    ...changes,
  };
  return { ...readPlugin({ game, draw() {} }, "cards.mjs"), path: "cards.mjs" };
}

/** A host, a guest and a spectator. It keeps all that the last two are sent, and all that the guest stores. */
async function table(entry, theirs = entry) {
  const time = new ManualTime();
  const network = new MemorySockets(time, { roundTripMs: 100 });
  const got = { guest: "", spectator: "", files: "" };
  const store = new MemoryStore();
  const pass = async (ms) => {
    for (let left = ms; left > 0; left -= 50) {
      await new Promise((resolve) => setImmediate(resolve));
      time.advance(50);
      got.files += JSON.stringify([...store.files, ...store.tickets]);
    }
  };
  const contextOf = (who, options = {}) => {
    const line = { isAlive: true };
    const connect = async (address) => {
      if (!line.isAlive) throw new Error("It has been killed.");
      const transport = await network.connect(address);
      const listen = transport.listen.bind(transport);
      transport.listen = ({ onMessage, onClose }) =>
        listen({
          onClose,
          onMessage(text) {
            got[who] += text;
            onMessage(text);
          },
        });
      return transport;
    };
    const own = who === "Ann" ? network : { connect, closed: async () => {} };
    const platform = new MemoryPlatform({ time, network: own, seed: who, ...options });
    return { line, context: createContext(platform, [], { name: who }) };
  };
  const settled = async (promise) => (await Promise.all([promise, pass(1000)]))[0];
  const { context } = contextOf("Ann");
  const invitation = await invite(
    context,
    entry,
    {},
    { code: "code", watchCode: "look", port: 1, page: false },
  );
  const t = {
    got,
    store,
    pass,
    hostStore: context.platform.store,
    async join() {
      if (t.life) t.life.line.isAlive = false;
      network.lines.cut();
      t.life = contextOf("guest", { store });
      t.guest = await settled(accept(t.life.context, ADDRESS, "code", [theirs]));
    },
    watch() {
      const library = { loadAll: async () => [theirs] };
      return settled(
        startWatching({ ...contextOf("spectator").context, library }, ADDRESS, "look"),
      );
    },
    async play(steps) {
      for (let done = 0; done < steps; done++) {
        for (const { seat, turns } of [t.host.connection, t.guest.connection]) {
          const { game, state } = turns.match;
          if (game.seats(state).includes(seat))
            turns.ask(inputsOf(seat, game.legal(state, seat)[1]));
        }
        await pass(500);
      }
    },
  };
  await t.join();
  t.host = await invitation.joined;
  return t;
}

/** What has got out, in a match that is played up to its last step by a guest that is killed once. */
async function leaksOf(entry) {
  const t = await table(entry);
  await t.watch();
  await t.play(2);
  await t.join();
  await t.play(3);
  await t.watch();
  const { seed, moves } = parseReplay([...t.hostStore.files.values()][0].text);
  const secrets = ["SECRET-OF-HOST", "SECRET-OF-NOBODY", seed, ...moves.map(({ key }) => key)];
  expect(secrets.filter(Boolean)).toHaveLength(8);
  expect(t.got.guest).toContain("SECRET-OF-GUEST");
  expect(t.got.spectator).toContain('steps\\":5');
  expect(t.got.files).toContain("token");
  expect(t.store.files.size).toBe(0);
  return Object.entries(t.got).flatMap(([where, text]) =>
    [...secrets, ...(where === "spectator" ? ["SECRET-OF-GUEST"] : [])]
      .filter((secret) => text.includes(secret))
      .map((secret) => `${where}: ${secret}`),
  );
}

it("sends no secret to a guest or a spectator, and stores none, before the end", async () => {
  expect(await leaksOf(cards())).toEqual([]);
});

it("would find those of a view or an event that leaks", async () => {
  const view = ({ hands, deck, steps }, seat) => ({ hand: seat && hands[seat - 1], deck, steps });
  expect(await leaksOf(cards({ view }))).toEqual([
    "guest: SECRET-OF-NOBODY",
    "spectator: SECRET-OF-NOBODY",
  ]);
  expect(await leaksOf(cards({ viewEvent: (event) => event }))).toEqual([
    "guest: SECRET-OF-HOST",
    "spectator: SECRET-OF-HOST",
    "spectator: SECRET-OF-GUEST",
  ]);
});

it("leaves the guest one whole replay, also if it comes back after the end", async () => {
  const entry = cards();
  const t = await table(entry);
  await t.play(6);
  await t.join();
  const [[hosts], guests] = [t.hostStore, t.store].map(({ files }) => [...files.values()]);
  expect(guests.map(({ status }) => status)).toEqual(["finished"]);
  const { seed, moves, tags, end } = parseReplay(hosts.text);
  const { replay } = new Playback(entry.game, parseReplay(guests[0].text));
  expect(replay).toMatchObject({ seed, moves, tags, end });
});

it("draws each moment for a spectator, whose views the rules could not read", async () => {
  const t = await table(cards({ score: ({ hands }) => [hands.length, 0] }));
  const broadcast = new Broadcast(await t.watch(), t.life.context.platform.time, () => {});
  const { settings, platform } = t.life.context;
  const cells = new CellBuffer(80, 24);
  for (const steps of [2, 4]) {
    await t.play(steps);
    broadcast.draw(cells, lookFor(settings.current, platform.capabilities));
  }
  expect(broadcast.verdict).toBe("Ann wins 2-0.");
});

it("stores a match that the guest leaves", async () => {
  const t = await table(cards());
  await t.play(2);
  await Promise.all([t.guest.leave(), t.pass(1000)]);
  const [{ text }] = t.store.files.values();
  expect(parseReplay(text).end).toMatchObject({ winner: 1, steps: 3 });
});

it("stores nothing of a match whose host never shows its secrets, and says so", async () => {
  const t = await table(cards());
  const told = [];
  t.life.context.notices.tell = (text) => told.push(text);
  await t.play(2);
  t.guest.connection.leave();
  await t.pass(500);
  expect(t.store.files.size).toBe(0);
  expect(told).toEqual([expect.stringMatching(/^This match is not saved/)]);
});

it("offers no way to watch a game that hides only in its picture", async () => {
  const entry = { ...cards({ view: undefined, viewEvent: undefined }), hidesInPicture: true };
  const context = createContext(new MemoryPlatform(), []);
  const { entrances } = await invite(context, entry, {}, { page: false });
  expect(entrances[0].watch).toBeUndefined();
  await expect(invite(context, entry, {}, { watchCode: "look" })).rejects.toThrow(/no spectators/);
});

it("names a host that has lied, and stores nothing", async () => {
  const honest = cards();
  const t = await table(cards({ start: (config) => honest.game.start(config) }), honest);
  await t.play(6);
  expect(t.guest.failure.message).toMatch(
    /^The match against Ann does not stand. The host showed a deal that the dice do not give/,
  );
  expect(t.store.files.size).toBe(0);
});
