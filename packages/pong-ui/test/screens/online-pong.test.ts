import {
  answer,
  bothShow,
  expectVerified,
  KEYS,
  meet,
  movesIn,
  press,
  type Run,
  resultsIn,
} from "@ballpark/cli/testing";
import {
  ballFlies,
  closeHelp,
  frameOf,
  HELP,
  meetForPong,
  paddleOf,
} from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";

const pingOf = ({ screen }: Run): number => Number(/ping (\d+) ms/.exec(screen.text)?.[1]);

describe("Pong between two friends", () => {
  it("is played to the end over a slow line, and then again", async () => {
    const narrow = { width: 60, height: 20 };
    const { ann, bob, both, stores } = await meet("pong --countdown 0", {
      bob: narrow,
      oneWayMs: 40,
    });
    await closeHelp(ann);
    await ann.waitFor("Waiting for Bob to be ready");
    expect(frameOf(ann)).toEqual({ x: 10, y: 2, ...narrow });
    expect(await ann.waitFor(() => pingOf(ann))).toBeGreaterThan(70);

    await closeHelp(bob);
    await ballFlies(bob, 2);
    ann.send(KEYS.up);
    bob.send(KEYS.down);
    await ann.waitFor("Game over");
    const [verdict = "a verdict"] = /(Ann|Bob) wins \d\d-\d+\./.exec(ann.screen.text) ?? [];
    await bob.waitFor(verdict);

    await expectVerified(stores);
    const moves = movesIn(stores[0]);
    expect(movesIn(stores[1])).toEqual(moves);
    expect(moves).toContainEqual(expect.objectContaining({ p1: "up" }));
    expect(moves).toContainEqual(expect.objectContaining({ p2: "down" }));

    await press(ann, "y", "Waiting for Bob");
    await bob.waitFor("Ann wants a rematch.");
    bob.send("y");
    await bothShow(both, HELP);
    await Promise.all(both.map(closeHelp));
    await Promise.all(both.map((side) => ballFlies(side, 3)));
    expect(stores.map(({ replays }) => replays.length)).toEqual([2, 2]);
  });

  it("moves the local paddle before anything has crossed the line", async () => {
    const { ann, bob } = await meetForPong("", { oneWayMs: 100 });
    await ballFlies(bob, 3);
    const [start = 0] = paddleOf(bob, "left");
    const sentAt = bob.platform.time.now();
    bob.send(KEYS.up);
    await bob.waitFor(() => (paddleOf(bob, "left")[0] ?? start) < start);
    expect(paddleOf(ann, "left")[0]).toBe(start);
    expect(bob.platform.time.now() - sentAt).toBeLessThan(100);
    await ann.waitFor(() => (paddleOf(ann, "left")[0] ?? start) < start);
  });

  it("pauses for a key, help and a resize, and both show the same moment", async () => {
    const { ann, bob, both } = await meetForPong("", { oneWayMs: 100 });
    const flies = () => Promise.all(both.map((side) => ballFlies(side, 3)));
    await flies();
    // Ann pauses as Bob moves, so she must be shown ticks that reach her after her clock has stopped.
    const [start = 0] = paddleOf(bob, "left");
    bob.send(KEYS.up);
    await bob.waitFor(() => (paddleOf(bob, "left")[0] ?? start) < start);
    await press(ann, "p", "Paused");
    await bob.waitFor(/Ann has paused the game.*q leave/s);
    await ann.waitFor(() => `${paddleOf(ann, "left")}` === `${paddleOf(bob, "left")}`);
    ann.send("p");
    await flies();

    await press(bob, "h", HELP);
    await ann.waitFor("Bob has paused the game.");
    await press(ann, "p", "Paused");
    await press(bob, "x", "Ann has paused the game.");
    ann.send("p");
    await flies();

    bob.resize(70, 20);
    await bob.waitFor("Paused");
    await ann.waitFor("Bob has paused the game.");
    bob.send("p");
    await flies();
  });

  it.each([
    { how: "q", leaver: 0, leave: (side: Run) => answer(side, "qy"), status: 0 },
    { how: "Ctrl+C", leaver: 1, leave: (side: Run) => side.send(KEYS.ctrlC), status: 130 },
    {
      how: "a closed terminal",
      leaver: 0,
      leave: (side: Run) => side.signal("SIGHUP"),
      status: 129,
    },
  ])("reports $how as leaving", async ({ leaver, leave, status }) => {
    const { ann, bob, stores } = await meetForPong("--countdown 60", { oneWayMs: 20 });
    const [goes, stays, name, winner] =
      leaver === 0 ? ([ann, bob, "Ann", "Bob"] as const) : ([bob, ann, "Bob", "Ann"] as const);
    await goes.waitFor(() => !goes.screen.text.includes("Waiting for"));
    await leave(goes);
    await stays.waitFor(`${name} has left.`);
    expect(stays.screen.text).toContain(
      `${winner} wins: ${winner === "Ann" ? "Bob" : "Ann"} resigned.`,
    );
    expect(stays.screen.text).not.toMatch(/play again/i);
    stays.send("q");
    expect([await goes.exit(), await stays.exit()]).toEqual([status, 0]);
    await expectVerified(stores);
    expect(await resultsIn(stores[leaver === 0 ? 1 : 0])).toMatchObject([
      { opponent: name, wins: 1 },
    ]);
  });
});
