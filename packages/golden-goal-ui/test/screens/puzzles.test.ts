import {
  clickOn,
  expectRestored,
  KEYS,
  type Options,
  press,
  record,
  start,
  tap,
} from "@ballpark/cli/testing";
import { savedPuzzles, storeWithProgress } from "@ballpark/golden-goal-ui/testing";
import { expect, it } from "vitest";

async function openPuzzles(options: Options = {}) {
  const run = start("--ascii", options);
  await tap(run, "More: Golden Goal", "Puzzles");
  await run.waitFor("Golden Goal puzzles");
  return run;
}

it.each([
  [60, 10],
  [80, 24],
  [200, 60],
])(
  "punishes a wrong answer on the pitch, and rewards a right one, at %i x %i",
  async (width, height) => {
    const run = start("puzzle --ascii", { width, height });
    await run.waitFor("The ball is loose.");
    expect(run.screen.text).toContain("Puzzle 113120: level 2");
    const opponent = () => run.screen.find("<2")?.x ?? 0;
    const before = opponent();

    await press(run, "9", "Wrong. You take the ball, but they tackle you");
    await run.waitFor("Enter try again");
    expect(run.screen.text).toContain("goal: 17%.");
    expect(opponent()).toBeLessThan(before);
    await press(run, KEYS.enter, "The ball is loose.");
    expect(opponent()).toBe(before);

    await press(run, KEYS.up + KEYS.enter, "Right! You wait");
    await run.waitFor("Enter next");
    expect(run.screen.text).toContain("Puzzle 113120: Wait");
    await press(run, KEYS.enter, "Puzzle 204120");
    await press(run, "2", "Streak 1, 1/448 solved");
    expect(savedPuzzles(run.platform.store)).toMatchObject({ missed: ["113120"] });
  },
);

it("gives a clue, then the answer, and then rates every action", async () => {
  const run = start("puzzle --ascii");
  await run.waitFor("? hint");
  await press(run, "?", "Hint: Whoever takes a loose ball can be tackled.");
  await press(run, "?", "Best: move up.");
  await press(run, "r", "Try any action");
  expect(run.screen.text).toMatch(/best/);
  await press(run, "8", "Right!");
  expect(savedPuzzles(run.platform.store)).toMatchObject({ solved: [], missed: ["113120"] });
});

it("names the same key for a kick in its help as under the pitch", async () => {
  const run = start("puzzle --ascii", { width: 60, height: 10 });
  await run.waitFor("k kick");
  await press(run, "h", /never errs\..*k kicks\./s);
});

it("skips the acting with Enter, and takes no action meanwhile", async () => {
  const run = start("puzzle --ascii");
  await run.waitFor("The ball is loose.");
  await press(run, "9", "Enter skip");
  const seen = record(run, () => run.screen.text);
  await press(run, `8${KEYS.enter}`, "Enter try again");
  expect(seen.join()).not.toContain("Right!");
});

it("shows progress in its menu, and comes back to it after the daily puzzle", async () => {
  const run = await openPuzzles();
  expect(run.screen.text).toMatch(/Daily puzzle +unsolved.*Your streak is 0, and your best is 0/s);
  await clickOn(run, "Daily puzzle");
  await run.waitFor("Puzzle of 2026-01-01");
  await press(run, "4", "Enter finish");
  await press(run, KEYS.enter, "solved, 1 day in a row");
  expect(run.screen.text).toContain("1 of 448 solved");
});

it.each([
  [["Retry my mistakes"], "You chose to move right."],
  [["Missed puzzles"], "Puzzle 213011"],
  [["By theme", "Defend"], "Puzzle 403232"],
  [["By level", "Level 3"], ": level 3"],
])("opens %j", async (rows, shown) => {
  const run = await openPuzzles({ store: storeWithProgress() });
  await clickOn(run, ...rows);
  await run.waitFor(shown);
  await press(run, KEYS.escape, /Golden Goal puzzles|Puzzles by/);
});

it("says so when there is no mistake to retry", async () => {
  const run = await openPuzzles();
  await clickOn(run, "Retry my mistakes");
  await run.waitFor("no mistake left to retry");
});

it("hears Ctrl+C while it reads games", async () => {
  const store = storeWithProgress();
  const [game = ""] = store.replays;
  for (let count = 0; count < 400; count++) store.put(game);
  const run = await openPuzzles({ store });
  const readEnds = store.readEnds.bind(store);
  let reads = 0;
  store.readEnds = (path, length) => {
    if (++reads === 3) setImmediate(() => run.send(KEYS.ctrlC));
    return readEnds(path, length);
  };
  await clickOn(run, "Retry my mistakes");
  expect(await run.exit()).toBe(130);
  expect(reads).toBeLessThan(400);
  expectRestored(run);
});
