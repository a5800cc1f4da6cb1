import { defineGame, inputsOf, type Move, type Seat } from "@ballpark/core";
import { ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { type Hands, hands } from "../../test/games.ts";
import { Host, join, watch } from "../mod.ts";
import { pass as passTime, seededEntropy } from "../testing/meeting.ts";
import { MemoryNetwork } from "../testing/mod.ts";

/** A host and a guest that keeps a ticket, and that `reload` replaces. `tap` sees all that is sent. */
async function table(
  game = hands(),
  { guestGame = game, tap = (text) => text, seeds = [1, 1] } = {},
) {
  const time = new ManualTime();
  const network = new MemoryNetwork(time, { roundTripMs: 100 });
  const pass = (ms) => passTime(time, ms);
  let [ticket, life] = [undefined, 0];
  const connectAs = (isAlive) => async () => {
    if (!isAlive()) throw new Error("gone");
    return network.connect((far) => {
      const send = far.send.bind(far);
      far.send = (text) => {
        const passed = tap(text);
        if (passed) send(passed);
      };
      door.accept(far, "there");
    });
  };
  const settled = async (promise) => {
    promise.catch(() => {});
    await pass(1500);
    return promise;
  };
  const t = {
    network,
    pass,
    async reload() {
      const own = ++life;
      network.cut();
      const write = (text) => {
        if (own === life) ticket = text;
      };
      const entropy = seededEntropy(seeds[1], life);
      const connect = connectAs(() => own === life);
      const rest = { ticket: { read: () => ticket, write }, onJoin: (side) => side };
      t.guest = await settled(join({ ...peer, entropy, connect, games: [guestGame], ...rest }));
    },
    watch: () =>
      settled(watch({ connect: connectAs(() => true), code: "look", games: [guestGame], time })),
    async play(steps = 99) {
      for (let done = 0; done < steps && t.host.round.match.winner === null; done++) {
        for (const side of [t.host, t.guest]) choose(side);
        await pass(500);
      }
    },
  };
  const peer = { name: "Ann", code: "code", time, reconnectMs: Infinity };
  const door = new Host({
    ...peer,
    entropy: seededEntropy(seeds[0]),
    game,
    watchCode: "look",
    config: () => ({}),
    onJoin(host) {
      t.host = host;
      const moves: Move[] = [];
      t.truth = { seed: host.round.match.seed, moves };
      host.round.match.watch({
        onStep: (move) => moves.push(move),
        onRestore: () => moves.splice(host.round.match.steps),
      });
    },
  });
  await t.reload().catch(() => {});
  return t;
}

function choose({ seat, turns, status }) {
  const { game, state, winner } = turns.match;
  if (status !== "closed" && winner === null && game.seats(state).includes(seat))
    turns.ask(inputsOf(seat, game.legal(state, seat).at(-1)));
}

describe("a game with a view", () => {
  it("gives each its own view, and the whole match at the end", async () => {
    const t = await table();
    const early = await t.watch();
    await t.play(3);
    const { game, state } = t.host.round.match;
    expect(t.guest.round.match.state).toEqual(game.view(state, 2));
    expect(t.guest.round.revealed).toBeUndefined();
    const { match } = t.guest.round;
    const waitedMs = Number.MAX_SAFE_INTEGER;
    expect(match.game.dueCall(match.state, { playedMs: waitedMs, waitedMs })).toBe("time");
    const late = await t.watch();
    for (const { round } of [early, late])
      expect(round.match.state).toEqual(game.view(state, null));
    t.network.cut();
    await t.pass(2000);
    await t.play();
    await t.pass(500);
    expect(t.guest.round.revealed).toEqual(t.truth);
    for (const side of [t.guest, early, late]) {
      expect(side.error).toBeUndefined();
      expect(side.round.match.snapshot()).toEqual(t.host.round.match.snapshot());
      expect(side.round.match.winner).toBe(t.host.round.match.winner);
    }
  });

  it.each([0, 40, 80, 130, 180, 230, 280])(
    "goes on after a reload %i ms into each step",
    async (ms) => {
      const t = await table();
      for (let step = 0; step < 20 && t.host.round.match.winner === null; step++) {
        for (const side of [t.host, t.guest]) choose(side);
        await t.pass(ms);
        await t.reload();
        await t.play(1);
      }
      await t.reload();
      expect(t.host.error ?? t.guest.error).toBeUndefined();
      expect(t.guest.round.revealed).toEqual(t.truth);
    },
  );

  const agree = (t) => [t.host, t.guest].map(({ turns }) => turns.ask({ call: "draw" }));
  const stopWaiting = (who, how) => async (t) => {
    choose(t.host);
    t.network.isDown = true;
    t.network.cut();
    await t.pass(61_000);
    t[who][how]();
    t.network.isDown = false;
  };
  const endings = {
    "the host resigns": (t) => t.host.turns.ask({ call: "resign-1" }),
    "the guest resigns": (t) => t.guest.turns.ask({ call: "resign-2" }),
    "both agree on a draw": agree,
    "time runs out": (t) => t.pass(100_000),
    "the host parts": (t) => void t.host.part(),
    "the guest parts": (t) => void t.guest.part(),
    "the host leaves at once": (t) => t.host.leave(),
    "the host claims": stopWaiting("host", "claim"),
    "the guest claims": stopWaiting("guest", "claim"),
    "the guest calls it off": stopWaiting("guest", "callOff"),
    "the host calls it off, and the guest reloads": async (t) => {
      await stopWaiting("host", "callOff")(t);
      await t.reload();
    },
  };
  describe.each([false, true])("whose rules list the resignations: %s", (listed) => {
    it.each(Object.entries(endings))("is revealed when %s", async (_, end) => {
      const t = await table(hands(listed));
      await t.play(3);
      await end(t);
      await t.pass(3000);
      expect(t.host.round.match.winner).not.toBeNull();
      expect(t.guest.round.match.winner).toBe(t.host.round.match.winner);
      expect(t.guest.round.revealed).toEqual(t.truth);
    });
  });

  it("deals a rematch from new secrets, also to a guest that reloads", async () => {
    const t = await table();
    const spectator = await t.watch();
    const seeds = new Set();
    for (const order of [
      ["host", "guest"],
      ["guest", "host"],
      ["host", "guest"],
    ]) {
      await t.play();
      expect(t.guest.round.revealed.seed).toBe(t.host.round.match.seed);
      seeds.add(t.guest.round.revealed.seed);
      for (const who of order) {
        t[who].askForRematch();
        await t.pass(500);
      }
      const { game, state } = t.host.round.match;
      expect(spectator.round.match.state).toEqual(game.view(state, null));
      expect(t.guest.round.match.state).toEqual(game.view(state, 2));
      await t.reload();
    }
    expect(seeds.size).toBe(3);
  });

  it("stops the clock in a pause", async () => {
    const t = await table();
    t.guest.pause(true);
    await t.pass(100_000);
    t.guest.pause(false);
    await t.play();
    expect(t.guest.round.revealed.moves).toHaveLength(6);
  });

  it("sends a view that is longer than a message", async () => {
    const { view, ...game } = hands();
    const map = '"⚽😀\\'.repeat(2000);
    const t = await table({ ...game, view: (state, seat) => ({ ...view(state, seat), map }) });
    await t.play(2);
    await t.reload();
    const spectator = await t.watch();
    await t.pass(1000);
    for (const { round } of [t.guest, spectator])
      expect([round.match.steps, round.match.state.map]).toEqual([2, map]);
  });

  it("cannot be hosted in real time", () => {
    const game = { ...hands(), realTime: true };
    expect(() => new Host({ game, code: "code" })).toThrow(
      /in real time each side needs the whole/,
    );
  });
});

describe("a host that lies", () => {
  const honest = hands();
  const stacked = (config) => ({ ...honest.start(config), luck: 1 });
  const lies = {
    "showed a deal that the dice do not give": { start: stacked },
    "showed a view at step 1 that the rules and the dice do not give": {
      step: (state, inputs) => honest.step(state, inputs, 0.5),
    },
    "played an illegal move at step 1": {
      legal: (state: Hands, seat: Seat) => [
        ...(seat === 1 ? ["ace"] : []),
        ...honest.legal(state, seat),
      ],
    },
  };
  it.each(Object.entries(lies))("is found out: it %s", async (what, lie) => {
    const t = await table({ ...honest, ...lie }, { guestGame: honest });
    const spectator = await t.watch();
    await t.play();
    await t.pass(500);
    expect(t.guest.error.message).toBe(`The host ${what}.`);
    expect(t.guest.round.revealed).toBeUndefined();
    expect(spectator.error.message).toBe(`The host ${what}.`);
  });

  it("is found out when it calls time early", async () => {
    const dueCall = (_, { waitedMs }) => (waitedMs > 1000 ? "time" : undefined);
    const t = await table({ ...honest, dueCall }, { guestGame: honest });
    await t.pass(2000);
    expect(t.guest.error.message).toMatch(/^The host showed a view at step 1/);
  });

  it("is found out after the guest has left", async () => {
    const t = await table({ ...honest, start: stacked }, { guestGame: honest });
    await t.play(2);
    void t.guest.part();
    await t.pass(1000);
    expect(t.guest.error.message).toMatch(/^The host showed a deal/);
  });

  it("is found out by a spectator when it calls the match off", async () => {
    const t = await table({ ...honest, start: stacked }, { guestGame: honest });
    const spectator = await t.watch();
    t.host.callOff();
    await t.pass(1000);
    expect(spectator.error.message).toMatch(/^The host showed a deal/);
  });

  it("cannot give another secret than it committed to", async () => {
    const tap = (text) => text.replace(/(secret\\":\\")\w{8}/, "$100000000");
    const t = await table(honest, { tap });
    await t.play();
    expect(t.guest.error.message).toBe("The host changed its dice after committing to them.");
  });
});

describe.each([
  ["with a view", hands()],
  ["by turns", { ...hands(), view: undefined }],
  [
    "in real time",
    defineGame({
      id: "race",
      realTime: true,
      start: (_, random) => ({ hands: [random.float()], steps: 0 }),
      seats: () => [1, 2],
      legal: () => ["run"],
      step: (state) => ({ state: { ...state, steps: 1 }, events: [] }),
      winner: ({ steps }) => (steps ? 1 : null),
    }),
  ],
])("a deal %s", (_, game) => {
  async function finish(t) {
    if (!game.realTime) return t.play();
    for (const side of [t.host, t.guest]) side.pause(false);
    await t.pass(500);
    for (const side of [t.host, t.guest]) side.rollback.tick("run");
    await t.pass(500);
  }

  it("hangs on the entropy of both sides", async () => {
    const deals = new Set();
    for (const seeds of [
      [1, 1],
      [1, 1],
      [1, 2],
      [2, 1],
    ])
      deals.add((await table(game, { seeds })).host.round.match.state.hands.join());
    expect(deals.size).toBe(3);
  });

  it("is the same for a guest, one that reloads and a spectator, who gets no seed", async () => {
    let sent = "";
    const tap = (text) => {
      sent += text;
      return text;
    };
    const t = await table(game, { tap });
    const { state, seed } = t.host.round.match;
    const seenBy = (seat) => game.view?.(state, seat) ?? state;
    expect(t.guest.round.match.state).toEqual(seenBy(2));
    await t.reload();
    expect(t.guest.round.match.state).toEqual(seenBy(2));
    expect((await t.watch()).round.match.state).toEqual(seenBy(null));
    expect(sent).not.toContain(seed.slice(-64));
  });

  it("is new for a rematch, and the same for all", async () => {
    const t = await table(game);
    const first = t.host.round.match.state;
    await finish(t);
    for (const side of [t.guest, t.host]) side.askForRematch();
    await t.pass(500);
    const { state } = t.host.round.match;
    expect(state.steps).toBe(0);
    expect(state).not.toEqual(first);
    expect(t.guest.round.match.state).toEqual(game.view?.(state, 2) ?? state);
    await t.reload();
    expect(t.guest.round.match.state).toEqual(game.view?.(state, 2) ?? state);
  });

  it("cannot be chosen by a guest for a rematch", async () => {
    const t = await table(game);
    await finish(t);
    t.guest.link.send({ type: "rematch", secret: "0".repeat(64) });
    await t.pass(500);
    expect(t.host.error.message).toMatch(/changed its deal after committing/);
  });

  it("stays as it was when the welcome is lost", async () => {
    let lost = 0;
    const tap = (text) => (text.includes("welcome") && !lost++ ? "{}" : text);
    const t = await table(game, { tap });
    expect(t.guest).toBeUndefined();
    await t.reload();
    const { state } = t.host.round.match;
    expect(t.guest.round.match.state).toEqual(game.view?.(state, 2) ?? state);
  });
});
