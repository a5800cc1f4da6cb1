import { describe, expect, it } from "vitest";
import { KEYS, kittyKey, type Session } from "./mod.ts";
import { HELP, paddleRests, paddleTop, playPong, statusOf } from "./support/pong.ts";
import { expectRestored, IS_WINDOWS, press, startScript } from "./support/start.ts";

function tap(key: string): string {
  return kittyKey(key, "press") + kittyKey(key, "release");
}

async function play(size = {}): Promise<Session> {
  const session = await playPong([], { kitty: true, ...size });
  await session.waitFor(() => session.screen.modes.kittyFlags);
  return session;
}

// The Windows console stands between a program and the emulator, and answers for itself.
describe.skipIf(IS_WINDOWS)("the kitty keyboard protocol", () => {
  it("moves the paddle from press to release, with no repeats", async () => {
    const session = await play({ width: 300, height: 120 });
    const from = paddleTop(session);
    session.send(kittyKey(KEYS.up, "press"));
    await session.waitFor(() => paddleTop(session) < from - 12);
    session.send(kittyKey(KEYS.up, "release"));
    const top = await paddleRests(session);
    expect(top).toBeGreaterThan(3);
    session.send(tap("s"));
    expect(await paddleRests(session)).toBe(top + 1);
  });

  it("fires a key once, whatever its repeats and release", async () => {
    const session = await play();
    const held = kittyKey("l", "press") + kittyKey("l", "repeat") + kittyKey("l", "release");
    await press(session, held + tap("p"), "Paused");
    expect(statusOf(session).level).toBe(2);
  });

  it("keeps help up under keys that were already down", async () => {
    const session = await play();
    await press(session, kittyKey(KEYS.up, "press") + kittyKey("h", "press"), HELP);
    const stillDown = [KEYS.up, "h"].map(
      (key) => kittyKey(key, "repeat") + kittyKey(key, "release"),
    );
    // If help is still up, the first key closes it and only the second changes the level.
    await press(session, stillDown.join("") + tap("l") + tap("l") + tap("p"), "Paused");
    expect(statusOf(session).level).toBe(2);
  });

  it("quits on Ctrl+C", async () => {
    const session = await play();
    session.send(kittyKey("c", "press", { ctrl: true }));
    expect(await session.exit()).toBe(130);
    expectRestored(session);
  });

  it("does not take the terminal's replies for keys", async () => {
    const session = startScript("ballpark pong", { kitty: true });
    await session.waitFor(/let go.*Press any key/s);
    await press(session, tap("l") + tap("p"), "Paused");
    expect(statusOf(session).level).toBe(1);
  });

  it("leaves no late reply to be typed into the shell", { retry: 2 }, async () => {
    const session = startScript(`ballpark pong; echo ready; read line; echo "got [$line]"`, {
      kitty: true,
      answerDelayMs: 150,
    });
    await session.waitFor(() => session.screen.modes.kittyFlags);
    await press(session, KEYS.ctrlC, "ready");
    // Typing crosses the same slow link, so it arrives behind any reply that is still on its way.
    setTimeout(() => session.send("typed\r"), 150);
    await session.waitFor("got");
    expect(session.screen.history).toBe("ready\ntyped\ngot [typed]");
  });

  it("is not used on a terminal that does not offer it, or never answers", async () => {
    const session = await playPong([], { answerDelayMs: Infinity });
    session.send(KEYS.ctrlC);
    expect(await session.exit()).toBe(130);
    expect(session.output).not.toMatch(/\x1b\[[<>]\d*u/);
  });
});
