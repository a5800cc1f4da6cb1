import { expectRestored, KEYS, kittyKey, press, type Run, start } from "@ballpark/cli/testing";
import { HELP, paddleRests, paddleTop, playPong, statusOf } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";
import { onTerminal } from "./terminal-run.ts";

function tap(key: string): string {
  return kittyKey(key, "press") + kittyKey(key, "release");
}

async function play(size = {}): Promise<Run> {
  const run = await playPong([], onTerminal({ kitty: true, ...size }));
  await run.waitFor(() => run.screen.modes.kittyFlags);
  return run;
}

describe("the kitty keyboard protocol", () => {
  it("moves the paddle from press to release, with no repeats", async () => {
    const run = await play({ width: 300, height: 120 });
    const from = paddleTop(run);
    run.send(kittyKey(KEYS.up, "press"));
    await run.waitFor(() => paddleTop(run) < from - 12);
    run.send(kittyKey(KEYS.up, "release"));
    const top = await paddleRests(run);
    expect(top).toBeGreaterThan(3);
    run.send(tap("s"));
    expect(await paddleRests(run)).toBe(top + 1);
  });

  it("fires a key once, whatever its repeats and release", async () => {
    const run = await play();
    const held = kittyKey("l", "press") + kittyKey("l", "repeat") + kittyKey("l", "release");
    await press(run, held + tap("p"), "Paused");
    expect(statusOf(run).level).toBe(2);
  });

  it("keeps help up under keys that were already down", async () => {
    const run = await play();
    await press(run, kittyKey(KEYS.up, "press") + kittyKey("h", "press"), HELP);
    const stillDown = [KEYS.up, "h"].map(
      (key) => kittyKey(key, "repeat") + kittyKey(key, "release"),
    );
    // If help is still up, the first key closes it and only the second changes the level.
    await press(run, stillDown.join("") + tap("l") + tap("l") + tap("p"), "Paused");
    expect(statusOf(run).level).toBe(2);
  });

  it("quits on Ctrl+C", async () => {
    const run = await play();
    run.send(kittyKey("c", "press", { ctrl: true }));
    expect(await run.exit()).toBe(130);
    expectRestored(run);
  });

  it("does not take the terminal's replies for keys", async () => {
    const run = start("pong", onTerminal({ kitty: true }));
    await run.waitFor(/let go.*Press any key/s);
    await press(run, tap("l") + tap("p"), "Paused");
    expect(statusOf(run).level).toBe(1);
  });

  it("leaves no late reply to be typed into the shell", async () => {
    const run = start("pong", onTerminal({ kitty: true, answerDelayMs: 150 }));
    await run.waitFor(() => run.screen.modes.kittyFlags);
    run.send(KEYS.ctrlC);
    await run.exit();
    await run.pass(1000);
    expect(run.leftForShell).toBe("");
    expect(run.screen.history).toBe("");
  });

  it("is not used on a terminal that does not offer it, or never answers", async () => {
    const run = await playPong([], onTerminal({ answerDelayMs: Infinity }));
    run.send(KEYS.ctrlC);
    expect(await run.exit()).toBe(130);
    expect(run.output).not.toMatch(/\x1b\[[<>]\d*u/);
  });
});
