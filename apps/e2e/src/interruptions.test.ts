import {
  ballFlies,
  ballOf,
  closeHelp,
  HELP,
  RETURNED,
  statusOf,
} from "@ballpark/pong-screens/testing/court.ts";
import { record } from "@ballpark/shell/testing/test-terminal.ts";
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
