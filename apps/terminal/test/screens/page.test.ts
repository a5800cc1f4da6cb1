import { clickOn, type Options, type Run, start, tap } from "@ballpark/cli/testing";
import { expect, it } from "vitest";

const PHONE: Options = { page: "touch", width: 61, height: 42, patienceMs: 600_000 };

function labels(run: Run): string {
  return run.platform.screen.buttons.map(({ label }) => label).join(", ");
}

async function expectButtons(run: Run, expected: string): Promise<void> {
  await run.waitFor(() => labels(run) === expected).catch(() => {});
  expect(labels(run)).toBe(expected);
}

it("has no rows in a page for what a page cannot do", async () => {
  const run = start([], { page: "keyboard" });
  await run.waitFor("Settings");
  expect(run.screen.text).not.toMatch(/Host|Join|Quit|Esc quit/);
  run.send("q");
  await clickOn(run, "Replays");
  await run.waitFor("Open a file...");
  await tap(run, "back");
  await clickOn(run, "Settings");
  await run.waitFor("Second name");
  expect(run.screen.text).not.toContain("Where is the file?");
});

it("has a way back in the bar, and no arrows for a menu", async () => {
  const run = start([], { ...PHONE, height: 60 });
  await clickOn(run, "Settings");
  await expectButtons(run, "back");
  await tap(run, "Name");
  await expectButtons(run, "back, clear");
  await tap(run, "back");
  await expectButtons(run, "");
});

it.each([
  ["upright", "", PHONE],
  ["low and in ASCII", "--ascii", { ...PHONE, height: 10 }],
])("plays and reviews Golden Goal by buttons alone, %s", async (_, flag, options) => {
  const run = start(`golden-goal --p2 human --seed 1 ${flag}`, options);
  await expectButtons(run, "leave, ←, ↑, ↓, →, move, kick, coach, help");
  await tap(run, "help");
  await run.waitFor("Tap to go on");
  await expectButtons(run, "back");
  await tap(run, "go on", "leave");
  await run.waitFor("offer a draw");
  await tap(run, "go on");
  for (const action of [["→", "move"], ["↑", "move"], ["kick"]]) {
    await tap(run, ...action);
    await run.pass(2000);
  }
  await expectButtons(run, "leave, rematch, review");
  await tap(run, "review", "→");
  await expectButtons(run, "back, ←, →, ↑, ↓, show why, play on");
  await tap(run, "back", "back", "leave");
  await run.waitFor(/Left:/);
});

it("has a button to pause a timed Golden Goal", async () => {
  const run = start("golden-goal --time 60", PHONE);
  await tap(run, "pause");
  await run.waitFor("Paused");
});

it.each([
  ["pong --level 4", "leave, pause, level, help"],
  ["pong --arcade", "leave, pause, help"],
])("plays %s to the end by buttons alone", async (call, inPlay) => {
  const run = start(call, PHONE);
  await run.waitFor("Drag up and down");
  await tap(run, "go on");
  await expectButtons(run, inPlay);
  await tap(run, "pause");
  await run.waitFor("Paused");
  await tap(run, "go on");
  run.point({ x: 30, y: 0 });
  await tap(run, "play again");
  await expectButtons(run, inPlay);
});
