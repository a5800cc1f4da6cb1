import {
  answer,
  type Cut,
  clickOn,
  expectRestored,
  expectVerified,
  FaultySockets,
  hostCall,
  joinCall,
  KEYS,
  type MemoryStore,
  meet,
  meetPiped,
  movesIn,
  type Options,
  portIn,
  press,
  says,
  start,
} from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { ballFlies, meetForPong } from "@ballpark/pong-ui/testing";
import { ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";

const WAITING = "Waiting up to a minute for Ann to confirm the result. Ctrl+C stops waiting.";

const tagsIn = ({ replays: [first = ""] }: MemoryStore) => parseReplay(first).tags;

function expectSame([first, second]: readonly [MemoryStore, MemoryStore]): void {
  expect(movesIn(second)).toEqual(movesIn(first));
  expect([tagsIn(first), tagsIn(second)]).toEqual([["network"], ["network"]]);
}

describe("with the line up", () => {
  it.each([KEYS.ctrlC, "y"])("%j leaves Pong at once, and with the same steps", async (keys) => {
    const { ann, bob, stores } = await meetForPong("", { oneWayMs: 50 });
    await ballFlies(bob, 3);
    if (keys === "y") await press(bob, "q", "Leave");
    const sentAt = bob.platform.time.now();
    bob.send(keys);
    await bob.pass(10);
    expectRestored(bob);
    await bob.exit();
    expect(bob.platform.time.now() - sentAt).toBeLessThan(250);
    expect(bob.stderr).toBe("");
    await ann.waitFor("Bob has left.");
    expectSame(stores);
  });
});

describe("with the line down", () => {
  async function leaveUnheard() {
    const friends = await meet("golden-goal", { oneWayMs: 50 });
    friends.line.cut();
    friends.bob.send(KEYS.ctrlC);
    await says(friends.bob, WAITING);
    expectRestored(friends.bob);
    return friends;
  }

  it("a player who leaves waits for it, and then resigns on both sides", async () => {
    const { ann, bob, stores, line } = await leaveUnheard();
    await bob.pass(20_000);
    line.restore();
    expect(await bob.exit()).toBe(130);
    await ann.waitFor("Bob has left.");
    expectSame(stores);
  });

  it("a second Ctrl+C ends the wait at once", async () => {
    const { bob, stores } = await leaveUnheard();
    bob.signal("SIGINT");
    await bob.pass(0);
    expect(bob.status).toBe(130);
    expect(tagsIn(stores[1])).toEqual(["network", "abandoned"]);
    await expectVerified([stores[1]]);
  });

  it.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ] as const)("%s waits two seconds at most, and saves the game", async (signal, status) => {
    const { ann, bob, stores, line } = await meetPiped("--plain");
    ann.type("3,1");
    await says(bob, "Ann dribbles");
    line.silence();
    bob.signal(signal);
    await bob.pass(2000);
    expect(bob.status).toBe(status);
    expect(movesIn(stores[1])).toMatchObject([{ p1: "3,1" }, { call: "resign-2" }]);
    await expectVerified([stores[1]]);
  });

  it("a host who has left can host again on the same port", async () => {
    const time = new ManualTime();
    const shared = { time, network: new FaultySockets(time) };
    const ann = start("--ascii", shared);
    await clickOn(ann, "Host a game");
    await ann.waitFor("Listen on");
    await press(ann, KEYS.enter, "You are Player 1");
    await press(ann, KEYS.enter, "--code");
    const [call = ""] = /join \S+ --code [\w-]+/.exec(ann.screen.text) ?? [];
    start(`${call} --ascii`, shared);
    await ann.waitFor("to play");
    await ann.pass(500);
    shared.network.lines.isDown = true;
    shared.network.lines.cut();
    await answer(ann, "qy", "Listen on");
    await press(ann, KEYS.enter, "You are Player 1");
    await press(ann, KEYS.enter, "--code");
  });
});

describe("joining", () => {
  async function waitingHost(game: string, cuts: readonly Cut[], options: Options = {}) {
    const time = new ManualTime();
    const shared = { time, network: new FaultySockets(time, cuts), piped: true };
    const ann = start(`${hostCall(game)} --plain`, { ...shared, ...options });
    const call = `${joinCall(await ann.waitFor(() => portIn(ann.stdout)))} --plain`;
    return { ann, call, shared };
  }

  it("works a second time, if the first welcome was lost", async () => {
    const { ann, call, shared } = await waitingHost("golden-goal", [{ on: "welcome", downMs: 0 }]);
    const first = start(call, shared);
    await says(first, "Connection lost. Trying again");
    first.close();
    const bob = start(call, shared);
    await says(bob, "You are Player 2, Bob.");
    ann.type("3,1");
    await says(bob, "Ann dribbles");
  });

  it("does not keep the host waiting for a guest whose game cannot start", async () => {
    const moduleWith = (start: () => number) => ({
      "one.mjs": {
        game: {
          id: "one",
          start,
          seats: (state: number) => (state ? [] : [2]),
          legal: () => ["win"],
          step: () => ({ state: 1, events: [] }),
          winner: (state: number) => (state ? 2 : null),
        },
        draw() {},
      },
    });
    const { ann, call, shared } = await waitingHost("one.mjs", [], {
      modules: moduleWith(() => 0),
    });
    const failOnceIn = (): number => {
      if (shared.network.seen.includes("welcome")) throw new Error("no board");
      return 0;
    };
    const bob = start(`${call} --game one.mjs`, { ...shared, modules: moduleWith(failOnceIn) });
    expect([await bob.exit(), await ann.exit()]).toEqual([1, 1]);
    expect(bob.stderr).toContain("no board");
    expect(shared.time.now()).toBeLessThan(1000);
  });
});
