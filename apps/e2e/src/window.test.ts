import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import { playGoldenGoal } from "./support/golden-goal.ts";
import {
  ballFlies,
  ballOf,
  closeHelp,
  frameOf,
  HELP,
  MISSED,
  paddleOf,
  playPong,
} from "./support/pong.ts";
import { IS_WINDOWS, press, start, startScript } from "./support/start.ts";

it("pauses Pong and centres its court in a bigger window, which the next game fills", async () => {
  const session = await playPong(["--lives", "1", ...MISSED]);
  session.resize(100, 30);
  await session.waitFor("Paused");
  expect(frameOf(session)).toEqual({ x: 10, y: 3, width: 80, height: 24 });
  await press(session, "p", "Game over");
  await press(session, "y", HELP);
  await closeHelp(session);
  expect(frameOf(session)).toEqual({ x: 0, y: 0, width: 100, height: 30 });
});

it("draws Pong's court to scale in a smaller window", async () => {
  const session = await playPong([], { width: 160, height: 44 });
  session.resize(80, 24);
  await session.waitFor("Paused");
  session.send("p");
  await ballFlies(session, 3);
  expect(frameOf(session)).toEqual({ x: 0, y: 0, width: 80, height: 24 });
  expect(session.screen.text.match(/#/g)).toHaveLength(4);
});

it("redraws Golden Goal as if it had started at the new size", async () => {
  const [resized, fresh] = await Promise.all([
    playGoldenGoal([], { width: 120, height: 40 }),
    playGoldenGoal([], { width: 70, height: 16 }),
  ]);
  resized.resize(70, 16);
  await resized.waitFor(() => resized.screen.text === fresh.screen.text);
});

it.each([
  { width: 59, height: 10 },
  { width: 60, height: 9 },
])("says what it needs at $width x $height, and goes on when it has it", async (size) => {
  const session = start(["pong"], size);
  await session.waitFor("60 x 10");
  expect(session.screen.text).not.toContain(HELP);
  session.resize(60, 10);
  await session.waitFor(HELP);
});

it("keeps a game through a moment in a tiny window", async () => {
  const session = await playPong();
  await press(session, "l", "Level 2");
  session.resize(20, 4);
  await session.waitFor("needs");
  session.resize(80, 24);
  await session.waitFor("Paused");
  expect(paddleOf(session, "left")).toHaveLength(7);
  session.send("p");
  await ballFlies(session, 2);
});

it("plays normally under CI=true", async () => {
  const session = await playPong([], { env: { CI: "true" } });
  expect(ballOf(session)).toBeDefined();
  await press(session, "p", "Paused");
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
