import { expectRestored, KEYS, type Run, record } from "@ballpark/cli/testing";
import { ballFlies, ballOf, playPong, RETURNED, statusOf } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";
import { onTerminal } from "./terminal-run.ts";

/** The game has paused where it was, and counts back in before the ball moves. */
async function expectPausedAt(run: Run, seconds: number): Promise<void> {
  await run.waitFor("Paused");
  expect(statusOf(run).seconds - seconds).toBeLessThanOrEqual(1);
  run.send(KEYS.enter);
  await run.waitFor(() => !run.screen.text.includes("Paused"));
  const ball = ballOf(run);
  await run.waitFor(() => /[12]/.test(run.screen.lines.slice(3).join("")));
  expect(ballOf(run)).toEqual(ball);
  await ballFlies(run, 2);
}

it("pauses when focus is lost", async () => {
  const run = await playPong(RETURNED, onTerminal());
  expect(run.screen.modes.focusReports).toBe(true);
  run.send(KEYS.focusOut + KEYS.focusIn);
  await expectPausedAt(run, statusOf(run).seconds);
});

it.each([
  ["being stopped, with no burst of ticks", 2500],
  ["a sleep of the machine", 600_000],
])("pauses after %s", async (_, ms) => {
  const run = await playPong(RETURNED);
  const { seconds } = statusOf(run);
  run.platform.time.stall(ms);
  await expectPausedAt(run, seconds);
});

it("skips frames and keeps time while a link takes no output", async () => {
  const run = await playPong(["--countdown", "0"], onTerminal());
  const [printed, from] = [run.output.length, statusOf(run).seconds];
  const times = record(run, () => statusOf(run).seconds);
  const goOn = run.stall();
  // Each Ctrl+L asks for the whole window.
  for (let redraws = 0; redraws < 100; redraws++) {
    run.send("\x0c");
    await run.pass(35);
  }
  goOn();
  await run.waitFor(() => statusOf(run).seconds >= from + 3);
  expect(times).not.toContain(from + 2);
  expect(run.output.slice(printed).split("Lives").length).toBeLessThan(30);
  expect(run.screen.text).not.toContain("Paused");
});

it("waits as long as a stalled link needs, to give the terminal back", async () => {
  const run = await playPong(["--controls", "mouse"], onTerminal({ kitty: true }));
  const goOn = run.stall();
  run.send(KEYS.ctrlC);
  await run.pass(60_000);
  expect(run.status).toBeUndefined();
  goOn();
  expect(await run.exit()).toBe(130);
  expectRestored(run);
});
