import {
  ballFlies,
  ballOf,
  closeHelp,
  HELP,
  RETURNED,
  statusOf,
} from "@ballpark/pong-ui/testing/court";
import { record } from "@ballpark/ui/testing";
import { describe, expect, it } from "vitest";
import { KEYS, type Session } from "./mod.ts";
import { Home } from "./support/home.ts";
import { playPong } from "./support/pong.ts";
import { clog } from "./support/stall.ts";
import { expectRestored, IS_WINDOWS, preloading, press, start } from "./support/start.ts";

/** The game has paused where it was, and counts back in before the ball moves. */
async function expectPausedAt(session: Session, seconds: number): Promise<void> {
  await session.waitFor("Paused");
  expect(statusOf(session).seconds - seconds).toBeLessThanOrEqual(1);
  session.send(KEYS.enter);
  await session.waitFor(() => !session.screen.text.includes("Paused"));
  const ball = ballOf(session);
  await session.waitFor(() => /[12]/.test(session.screen.lines.slice(3).join("")));
  expect(ballOf(session)).toEqual(ball);
  await ballFlies(session, 2);
}

describe.skipIf(IS_WINDOWS)("on a POSIX system", () => {
  it("pauses after being stopped", async () => {
    const session = await playPong(RETURNED);
    const { seconds } = statusOf(session);
    session.signal("SIGSTOP");
    session.signal("SIGCONT");
    await expectPausedAt(session, seconds);
  });

  it("skips frames and keeps time while a link takes no output", async () => {
    const home = new Home();
    const session = await playPong(["--countdown", "0"], {
      width: 400,
      height: 120,
      env: home.env,
    });
    const [printed, from] = [session.output.length, statusOf(session).seconds];
    const times = record(session, () => statusOf(session).seconds);
    const goOn = await clog(session, home, from + 4);
    goOn();
    await session.waitFor(() => statusOf(session).seconds >= from + 3);
    expect(times).not.toContain(from + 2);
    expect(session.output.slice(printed).split("Lives").length).toBeLessThan(30);
    expect(session.screen.text).not.toContain("Paused");
  });

  it("still ends on SIGTERM while a link takes no output", async () => {
    const home = new Home();
    const session = await playPong(["--countdown", "0"], {
      width: 400,
      height: 120,
      env: home.env,
    });
    await clog(session, home, 2);
    session.signal("SIGTERM");
    expect(await session.exit()).toBe(143);
  });
});

it("plays in Unicode and ignores Ctrl+Z on Windows, which has no LANG or job control", async () => {
  const session = start(["pong"], preloading("windows", { env: { LANG: undefined } }));
  await session.waitFor(HELP);
  await closeHelp(session);
  expect(session.screen.text).toContain("█");
  await press(session, `${KEYS.ctrlZ}l`, "Level 2");
  session.send(KEYS.ctrlC);
  expect(await session.exit()).toBe(130);
  expectRestored(session);
});

it.skipIf(IS_WINDOWS)("restores the terminal on Windows's Ctrl+Break", async () => {
  const session = start(["pong"], preloading("windows"));
  await session.waitFor(HELP);
  session.signal("SIGUSR2");
  expect(await session.exit()).toBe(149);
  expectRestored(session);
});

it("asks for releases and focus on Windows only with a Node that passes them on", async () => {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  const passesThem = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  const session = start(["pong"], preloading("windows", { kitty: true }));
  await session.waitFor(passesThem ? "Hold a key to move" : "Tap to glide");
  expect(session.screen.modes).toMatchObject({
    focusReports: passesThem,
    kittyFlags: passesThem ? 31 : 0,
  });
});
