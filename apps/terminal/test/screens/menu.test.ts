import { clickOn, expectRestored, KEYS, press, type Run, start } from "@ballpark/cli/testing";
import { HELP } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

async function openMenu(): Promise<Run> {
  const run = start(["--ascii", "--name", "Ann"]);
  await run.waitFor("Quit");
  return run;
}

/** Arrows down to a row, wherever it is in the list, and chooses it. */
async function choose(run: Run, label: string): Promise<void> {
  const selected = () => /> (\w.*?)( {2}| \|)/.exec(run.screen.text)?.[1];
  await run.waitFor(new RegExp(`[> ] ${label}  `));
  while (selected() !== label) {
    const before = selected();
    run.send(KEYS.down);
    await run.waitFor(() => selected() !== before);
  }
  run.send(KEYS.enter);
}

it("leads to Golden Goal and back", async () => {
  const run = await openMenu();
  await choose(run, "Golden Goal");
  await choose(run, "Play");
  await run.waitFor("Ann to play");
  expect(run.screen.text).toContain("medium");
  await press(run, "q", "Leave");
  await press(run, "y", "Quit");
});

it("leads to Pong, and after it to Quit", async () => {
  const run = await openMenu();
  await choose(run, "Pong");
  await choose(run, "Play");
  await run.waitFor(HELP);
  await press(run, "x", "Time 00:01");
  await press(run, "q", "Leave");
  await press(run, "y", "Quit");
  await choose(run, "Quit");
  expect(await run.exit()).toBe(0);
  expectRestored(run);
});

it("takes clicks, and Escape goes back", async () => {
  const run = await openMenu();
  await clickOn(run, "  Pong  ");
  await run.waitFor("Handball");
  await press(run, KEYS.escape, "Quit");
});

it("counts Escape and a letter that soon follows it as two keys", async () => {
  const run = start();
  await run.waitFor("Quit");
  await press(run, KEYS.enter, "Player 2");
  run.send(KEYS.escape);
  // This gap is shorter than the wait for a sequence.
  await run.pass(80);
  await press(run, "s", "Real time");
});

it("shows the end of a long name while it is typed, and clears it with Delete", async () => {
  const run = start([], { width: 60, height: 24 });
  await clickOn(run, "Settings", "Second name");
  await press(run, `${"a".repeat(45)}end`, "aend_");
  await press(run, "\x1b[3~Bo", /Second name +Bo_/);
});
