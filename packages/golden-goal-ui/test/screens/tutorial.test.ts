import { KEYS, MemoryStore, press, type Run, runPiped, start } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const OFFER = "Press t for a tutorial";

async function follow(run: Run, steps: readonly (readonly [keys: string, shows: string])[]) {
  for (const [keys, shows] of steps) await press(run, keys, shows);
}

it.each([
  [60, 10, []],
  [80, 24, ["--reduced-motion", "--ascii"]],
])("teaches all five lessons at %i x %i %j, and ends in a match", async (width, height, flags) => {
  const run = start(["learn", ...flags], { width, height });
  await run.waitFor("Get to the ball");
  await follow(run, [
    [`${KEYS.right}${KEYS.up}\r`, "One zone a turn"],
    ["6", "The ball is yours"],
    ["\r", "Lesson 2 of 5"],
    ["k", "Wide"],
    ["\r", "lands on any zone"],
    ["6", "1 kick in 3"],
    ["k", "Only a kick scores"],
    ["\r", "about to shoot"],
    ["2", "Saved!"],
    ["\r", "Move onto them"],
    ["9", "second action"],
    ["k", "A tackle and a shot"],
    ["\r", "The ball is loose"],
    ["6", "Taking the ball ends your turn"],
    ["\r", "The ball is loose"],
    ["8", "they fell for it"],
    ["3", "Now finish it"],
    ["k", "play the easy bot"],
    ["\r", "easy bot ("],
  ]);
  expect(JSON.parse(run.platform.store.progress.text).tutorial).toBe("finished");
});

it("is offered on the first run, and not once it has been left", async () => {
  const store = new MemoryStore();
  const run = start([], { store, width: 60, height: 10 });
  await run.waitFor(OFFER);
  await follow(run, [
    ["t", "Lesson 1 of 5"],
    ["n", "Lesson 2 of 5"],
    ["q", "Ballpark"],
  ]);
  expect(run.screen.text).not.toContain(OFFER);
  expect([store.replays, JSON.parse(store.progress.text).tutorial]).toEqual([[], "skipped"]);
});

it("is not pressed on someone who has played", async () => {
  const store = new MemoryStore();
  await runPiped("golden-goal", "resign", { store });
  const run = start([], { store });
  await run.waitFor("Daily puzzle");
  expect(run.screen.text).not.toContain(OFFER);
});

it("says what to do without a terminal", async () => {
  const { status, stderr } = await runPiped("learn");
  expect([status, stderr]).toEqual([1, expect.stringContaining("--plain --coach")]);
});
