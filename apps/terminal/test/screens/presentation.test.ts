// What the built-in games use of the match screens, in modules that a user could write.
import { KEYS, MemoryStore, press, start } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const bat = {
  game: {
    id: "bat",
    realTime: true,
    start: () => ({ x: 10, ticks: 0 }),
    seats: ({ ticks }) => (ticks < 240 ? [1] : []),
    legal: () => ["stay", "left", "right"],
    step: ({ x, ticks }, { p1 }) => ({
      state: { x: x + ({ left: -1, right: 1 }[p1] ?? 0), ticks: ticks + 1 },
      events: [],
    }),
    winner: ({ ticks }) => (ticks < 240 ? null : 2),
    score: ({ x }) => [x, 0],
  },
  draw: ({ cells, state, recent }) => cells.text(0, 0, `at ${state.x}, ${recent.length} back.`),
  steering: {
    name: "bat",
    inputs: ["left", "right"],
    track: ({ x }) => ({ position: x, last: 30, perTap: 4 }),
    positionAt: ({ x }) => x,
  },
  countInMs: () => 0,
};

const race = {
  game: {
    id: "race",
    start: () => ({ n: 0 }),
    seats: ({ n }) => (n < 2 ? [1 + n] : []),
    legal: () => ["go"],
    step: ({ n }) => ({ state: { n: n + 1 }, events: [] }),
    winner: ({ n }) => (n < 2 ? null : 2),
  },
  draw: ({ cells, state, progress, cheer }) =>
    cells.text(0, 0, `${state.n} ${progress ? "running" : cheer ? "cheering" : "still"}`),
  animation: () => ({ ms: 400, cheerMs: 400 }),
};

async function playBat(fields: object, flags = "") {
  const run = start(`play bat.mjs ${flags}`, { modules: { "bat.mjs": { ...bat, ...fields } } });
  await run.waitFor("Press any key");
  return run;
}

it("glides a module's bat on a tap, and takes it to the mouse within a centred picture", async () => {
  const run = await playBat({ size: { width: 40, height: 3 } }, "--controls mouse");
  expect(run.screen.text).toContain("the bat follows the mouse");
  await press(run, "x", "at 10, 5 back");
  run.send(KEYS.right);
  await run.pass(1200);
  expect(run.screen.text).toContain("at 14,");
  run.point({ x: 20 + 3, y: 5 });
  await run.waitFor("at 3, 150 back");
});

it("gives a module the whole window, its own help, and a card with its place", async () => {
  const run = await playBat({
    fullWindow: { min: { width: 60, height: 10 } },
    help: ({ keys }) => ({ title: "Batting", lines: [[[keys["bat.left"], "swing"]]] }),
    gameOver: ({ state }) => ({ title: "Out", lines: [`Ended at ${state.x}.`] }),
  });
  expect(run.screen.text).toMatch(/^at 10[\s\S]*Batting.*\n.*← swing/);
  await press(run, "x", /Out[\s\S]*New best for solo[\s\S]*Ended at 10\. Play again\?/);
  await press(run, "y", "at 10, 5 back");
});

it("acts a step out before its news and the bot's reply, in play and in the replay", async () => {
  const options = { modules: { "race.mjs": race }, store: new MemoryStore() };
  const run = start("play race.mjs --p2 random", options);
  await run.waitFor("to play");
  await press(run, KEYS.enter, "1 running");
  expect(run.screen.text).not.toContain("played go");
  await run.waitFor(/1 cheering[\s\S]*played go/);
  await run.waitFor("1 still");
  await run.waitFor("2 running");
  expect(run.screen.text).not.toMatch(/wins|rematch/);
  await run.waitFor(/wins[\s\S]*rematch/);

  const viewer = start("replay --game race.mjs", options);
  for (const shows of ["0 still", "1 running", "1 cheering", "2 running", "wins"])
    await viewer.waitFor(shows);
});
