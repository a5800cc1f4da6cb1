import { userInfo } from "node:os";
import { ballFlies, closeHelp, frameOf, HELP, RETURNED } from "@ballpark/pong-ui/testing/court";
import { clickOn } from "@ballpark/ui/testing";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import { lineUpShot, playGoldenGoal, SCORES } from "./support/golden-goal.ts";
import { playPong } from "./support/pong.ts";
import { expectRestored, IS_WINDOWS, press, start, startScript } from "./support/start.ts";

it("plays Golden Goal to a goal", async () => {
  const session = await playGoldenGoal(SCORES);
  await lineUpShot(session);
  await press(session, "k", "Ann wins with the golden goal");
  session.send("q");
  expect(await session.exit()).toBe(0);
  expectRestored(session);
});

it("P6 keeps pace with a real clock", async () => {
  const session = await playPong(RETURNED);
  await session.waitFor("Time 00:01");
  const from = performance.now();
  await session.waitFor("Time 00:04");
  expect(Math.abs(performance.now() - from - 3000)).toBeLessThan(600);
});

it("leads from the menu to Pong, with the login name in its help", async () => {
  const session = start();
  await clickOn(session, "  Pong  ");
  await session.waitFor(HELP);
  expect(session.screen.text).toContain(userInfo().username);
});

it.skipIf(IS_WINDOWS)("never erases scrollback, scrolls, or wipes the screen in play", async () => {
  const session = startScript("seq 100; ballpark pong --ascii", { width: 60, height: 10 });
  await session.waitFor(HELP);
  const printed = session.output.length;
  await closeHelp(session);
  await ballFlies(session, 5);
  await press(session, "p", "Paused");
  // The corner is drawn, and the top row has not moved up.
  expect(frameOf(session)).toEqual({ x: 0, y: 0, width: 60, height: 10 });
  expect(session.output.slice(printed)).not.toMatch(/\x1b\[\d*J/);
  session.send(KEYS.ctrlC);
  await session.exit();
  expect(session.output).not.toContain("\x1b[3J");
  expect(session.screen.history.split("\n")).toEqual(
    Array.from({ length: 100 }, (_, n) => `${n + 1}`),
  );
});
