import {
  answer,
  bothShow,
  clickOn,
  expectVerified,
  hostCall,
  joinCall,
  KEYS,
  MemoryStore,
  type Options,
  oneNetwork,
  portIn,
  type Run,
  resultsIn,
  SMALL,
  says,
  sleeperOn,
  start,
} from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { ballFlies, closeHelp, HELP } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";

const CHOICE = /c claim the win +q call it off/;
const PLAIN = { piped: true };

/** Each has a machine of its own, which can sleep. */
async function friends(game: string, options: { ann?: Options; bob?: Options } = {}) {
  const shared = oneNetwork(40);
  const open = (call: string, own: Options = {}) => {
    const { time, network, ...machine } = sleeperOn(shared);
    const flag = own.piped ? "--plain" : "--ascii";
    return Object.assign(start(`${call} ${flag}`, { time, network, ...own }), machine);
  };
  const ann = open(`${hostCall(game)} --watch-code look`, options.ann);
  const port = await ann.waitFor(() => portIn(ann.screen.text + ann.stdout));
  const stores = [ann.platform.store, new MemoryStore()] as const;
  const join = (own?: Options) => open(joinCall(port), { store: stores[1], ...own });
  const watch = (own?: Options) => open(`watch 127.0.0.1:${port} --code look`, own);
  return { ann, bob: join(options.bob), stores, join, watch, lines: shared.network.lines };
}

/** A match in which something has happened. */
async function underWay(game: string, options?: Parameters<typeof friends>[1]) {
  const met = await friends(game, options);
  const { ann, bob } = met;
  if (game.startsWith("pong")) {
    await bothShow([ann, bob], HELP);
    await Promise.all([ann, bob].map(closeHelp));
    await ballFlies(bob, 3);
  } else {
    await (options?.ann?.piped ? says(ann, "You are Player 1") : ann.waitFor("Your turn"));
    await ann.pass(200);
    if (options?.ann?.piped) ann.type("3,1");
    else ann.send("6");
    await (options?.bob?.piped ? says(bob, "Ann dribbles") : bob.waitFor("Your turn"));
  }
  return met;
}

function expectSame(stores: readonly MemoryStore[], tags: readonly string[]): Promise<void> {
  const [hosts, guests] = stores.map(({ replays }) =>
    replays.map((text) => {
      const { moves, end, tags } = parseReplay(text);
      return { moves, end, tags };
    }),
  );
  expect(guests).toEqual(hosts);
  expect(hosts).toMatchObject([{ tags: ["network", ...tags] }]);
  return expectVerified(stores);
}

async function expectListed(stores: readonly MemoryStore[], story: string): Promise<void> {
  for (const store of stores) {
    const menu = start("--ascii", { store });
    await clickOn(menu, "Replays");
    await menu.waitFor(story);
    menu.close();
  }
}

/** How long it takes to come true. */
async function timed(run: Run, wait: () => Promise<unknown>): Promise<number> {
  const from = run.platform.time.now();
  await wait();
  return run.platform.time.now() - from;
}

describe.each([
  ["golden-goal", "bob", "ann"],
  ["golden-goal --time 180", "ann", "bob"],
  ["pong", "bob", "ann"],
  ["pong", "ann", "bob"],
] as const)("in %s, when %s sleeps", (game, sleeper, stayer) => {
  async function asleep() {
    const met = await underWay(game, { [stayer]: SMALL });
    const [away, here] = [met[sleeper], met[stayer]];
    away.sleep();
    expect(await timed(here, () => here.waitFor(CHOICE))).toBeGreaterThan(60_000);
    return { ...met, away, here };
  }

  it("the other waits, and play goes on", async () => {
    const { away, here, stores } = await asleep();
    await here.pass(10_000);
    away.wake();
    await here.waitFor(() => !/reached|Reconnecting/.test(here.screen.text));
    away.send(KEYS.ctrlC);
    await Promise.all([here.waitFor("has left."), away.exit()]);
    await expectSame(stores, []);
  });

  it("a claim counts, and is heard at once though its maker has gone", async () => {
    const { away, here, stores } = await asleep();
    here.send("c");
    await here.waitFor(/You win, as \w+ was away.*It counts/s);
    here.send(KEYS.enter);
    expect(await timed(here, () => here.exit())).toBeLessThan(500);
    away.wake();
    const told = () => away.waitFor(/has claimed the win, as you were away.*It counts/s);
    expect(await timed(away, told)).toBeLessThan(500);
    await expectSame(stores, ["claimed"]);
    const annWins = Number(stayer === "ann");
    expect(await Promise.all(stores.map(resultsIn))).toMatchObject([
      [{ wins: annWins, losses: 1 - annWins }],
      [{ wins: 1 - annWins, losses: annWins }],
    ]);
    await expectListed(
      stores,
      annWins ? "Ann beat Bob, who was away" : "Ann was away, and lost to Bob",
    );
  });

  it("a match called off does not count, and is heard over a new line", async () => {
    const { away, here, stores, lines } = await asleep();
    lines.cut();
    here.send("q");
    await here.waitFor(/called off.*does not count/s);
    away.wake();
    expect(await timed(away, () => away.waitFor(/called off.*does not count/s))).toBeLessThan(2000);
    await expectSame(stores, ["abandoned"]);
    expect(await Promise.all(stores.map(resultsIn))).toEqual([[], []]);
    await expectListed(stores, "Ann v Bob, called off");
  });
});

it("offers no claim to the side that slept, though it hears nothing", async () => {
  const { ann, bob, lines } = await underWay("golden-goal");
  bob.sleep();
  await ann.waitFor(CHOICE);
  lines.cut();
  ann.send("c");
  await ann.waitFor("You win");
  ann.send(KEYS.enter);
  await ann.exit();
  bob.wake();
  expect(await timed(bob, () => bob.waitFor("may have ended the match"))).toBeLessThan(3000);
  await bob.pass(70_000);
  expect(bob.screen.text).not.toContain("claim");
});

it.each(["golden-goal", "pong"])("keeps its keys in %s when the window changes", async (game) => {
  const { ann, bob } = await underWay(game);
  bob.sleep();
  await ann.waitFor(CHOICE);
  ann.resize(100, 30);
  await ann.pass(500);
  ann.send("c");
  await ann.waitFor("You win");
});

it("calls it off when both have claimed", async () => {
  const { ann, bob, stores, lines } = await underWay("golden-goal");
  lines.isDown = true;
  lines.cut();
  await bothShow([ann, bob], CHOICE);
  for (const side of [ann, bob]) side.send("c");
  await bothShow([ann, bob], "You win");
  lines.isDown = false;
  await bothShow([ann, bob], "does not count");
  expect(await Promise.all(stores.map(resultsIn))).toEqual([[], []]);
  await expectListed(stores, "called off");
});

it("keeps a claim that the other side answers by calling it off", async () => {
  const { ann, bob, stores, lines } = await underWay("golden-goal");
  lines.isDown = true;
  lines.cut();
  await bothShow([ann, bob], CHOICE);
  ann.send("c");
  bob.send("q");
  await bothShow([ann, bob], "The match is over");
  lines.isDown = false;
  await ann.pass(2000);
  expect(await resultsIn(stores[0])).toMatchObject([{ wins: 1 }]);
});

it.each([
  ["c", "Ann wins: Bob was away."],
  ["q", "The match was called off."],
])("has nobody resign in the viewer or the review, after %s", async (key, story) => {
  const { ann, bob, stores } = await underWay("golden-goal");
  bob.sleep();
  await ann.waitFor(CHOICE);
  ann.send(key);
  await ann.waitFor("The match is over");
  const viewer = start("replay --ascii", { store: stores[0] });
  await viewer.waitFor(story);
  viewer.send("v");
  await viewer.waitFor("it is unfinished");
});

it("takes back the moves that never reached the one who claims", async () => {
  const { ann, bob, stores, lines } = await underWay("golden-goal");
  bob.send("8");
  await ann.waitFor("Your turn");
  lines.isDown = true;
  lines.cut({ silently: true });
  ann.send("k");
  ann.send("2");
  await bob.waitFor(CHOICE);
  bob.send("c");
  lines.isDown = false;
  await ann.waitFor("Bob has claimed the win");
  await expectSame(stores, ["claimed"]);
});

it("lets a pause of over a minute be claimed too, but not before the first move", async () => {
  const fresh = await friends("golden-goal");
  await fresh.bob.waitFor("to play");
  fresh.bob.send("p");
  await fresh.ann.waitFor("Bob has paused for over a minute");
  expect(fresh.ann.screen.text).not.toContain("claim");

  const { ann, bob, stores } = await underWay("golden-goal");
  bob.send("p");
  await ann.waitFor(CHOICE);
  ann.send("c");
  await bob.waitFor("Ann has claimed the win");
  await expectSame(stores, ["claimed"]);
});

describe("a guest that is killed, and joins again,", () => {
  it.each(["golden-goal", "pong"])("has its seat in %s, and one replay", async (game) => {
    const { ann, bob, stores, join } = await underWay(game);
    bob.crash();
    await ann.waitFor(CHOICE);
    const again = join();
    await again.waitFor(game === "pong" ? HELP : "Your turn");
    await ann.waitFor(() => !CHOICE.test(ann.screen.text));
    again.send(KEYS.ctrlC);
    await again.exit();
    await expectSame(stores, []);
    expect([...stores[1].tickets.values()]).toEqual([undefined]);
  });

  it("learns of a claim", async () => {
    const { ann, bob, stores, join } = await underWay("pong");
    bob.crash();
    await ann.waitFor(CHOICE);
    ann.send("c");
    await join().waitFor("Ann has claimed the win");
    await expectSame(stores, ["claimed"]);
  });

  it("is still paused, and the clock has stood", async () => {
    const { ann, bob, join } = await underWay("golden-goal --time 30");
    bob.send("p");
    await ann.waitFor("Bob has paused");
    bob.crash();
    const again = join();
    await again.waitFor("Paused");
    await ann.pass(40_000);
    again.send("p");
    await ann.waitFor(/0:2\d.*Bob to play|Bob to play.*0:2\d/s);
  });
});

it("leaves a terminal its seat while it is there, and one replay when it was asleep", async () => {
  const { ann, bob, stores, join } = await underWay("golden-goal");
  const second = join();
  expect([await second.exit(), second.stderr]).toEqual([1, expect.stringContaining("opponent")]);
  bob.sleep();
  const third = join();
  await third.waitFor("Your turn");
  bob.wake();
  await bob.waitFor("It has moved to another terminal.");
  await answer(third, "qy");
  await Promise.all([ann.waitFor("Bob has left."), third.exit()]);
  await expectSame(stores, []);
});

describe("plain play keeps its minute", () => {
  it("and tells a screen that wakes later", async () => {
    const { ann, bob, stores } = await underWay("golden-goal", { ann: PLAIN });
    bob.sleep();
    expect(await timed(ann, () => ann.exit())).toBeLessThan(65_000);
    expect([ann.status, ann.errors.at(-1)]).toEqual([1, expect.stringContaining("a minute")]);
    bob.wake();
    await bob.waitFor("called off on Ann's side");
    await expectSame(stores, ["abandoned"]);
  });

  it("and hears of a screen's claim, with no word of resigning", async () => {
    const { ann, bob, stores } = await underWay("golden-goal", { bob: PLAIN });
    bob.sleep();
    await ann.waitFor(CHOICE);
    ann.send("c");
    await ann.pass(100);
    bob.wake();
    expect(await bob.exit()).toBe(1);
    expect(bob.errors.at(-1)).toBe("ballpark: Ann has claimed the win, as you were away.");
    expect(bob.stdout).not.toContain("resigned");
    await expectSame(stores, ["claimed"]);
  });
});

it("keeps spectators through a long wait for either side, and tells them of a claim", async () => {
  const { ann, bob, watch } = await underWay("golden-goal");
  const cy = watch();
  await cy.waitFor("1 watching");
  ann.sleep();
  await bob.waitFor(CHOICE);
  await bob.pass(10_000);
  ann.wake();
  await cy.waitFor("1 watching");
  const dee = watch(PLAIN);
  await bob.waitFor(() => !CHOICE.test(bob.screen.text));
  bob.sleep();
  await ann.waitFor(CHOICE);
  ann.send("c");
  await cy.waitFor("Ann has claimed the win, as Bob was away.");
  expect([await dee.exit(), dee.stdout]).toEqual([0, expect.stringContaining("Result: Ann wins.")]);
});

it("lets the host go at once, when the guest has vanished after the match", async () => {
  const { ann, bob, stores } = await underWay("golden-goal");
  await answer(bob, "qr");
  await ann.waitFor("rematch");
  await ann.pass(200);
  bob.crash();
  await ann.waitFor("Reconnecting");
  ann.send("q");
  expect(await timed(ann, () => ann.exit())).toBeLessThan(500);
  expect([ann.status, ann.stderr]).toEqual([0, ""]);
  await expectSame(stores, []);
});

it("does not pause a game with no clock when the window changes", async () => {
  const { ann, bob } = await underWay("golden-goal");
  bob.resize(40, 30);
  await bob.pass(1000);
  expect(bob.screen.text + ann.screen.text).not.toMatch(/paused/i);
});
