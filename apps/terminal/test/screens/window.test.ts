import { press, start } from "@ballpark/cli/testing";
import { playGoldenGoal } from "@ballpark/golden-goal-ui/testing";
import {
  ballFlies,
  closeHelp,
  frameOf,
  HELP,
  MISSED,
  paddleOf,
  playPong,
} from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

it("pauses Pong and centres its court in a bigger window, which the next game fills", async () => {
  const run = await playPong(["--lives", "1", ...MISSED]);
  run.resize(100, 30);
  await run.waitFor("Paused");
  expect(frameOf(run)).toEqual({ x: 10, y: 3, width: 80, height: 24 });
  await press(run, "p", "Game over");
  await press(run, "y", HELP);
  await closeHelp(run);
  expect(frameOf(run)).toEqual({ x: 0, y: 0, width: 100, height: 30 });
});

it("draws Pong's court to scale in a smaller window", async () => {
  const run = await playPong([], { width: 160, height: 44 });
  run.resize(80, 24);
  await run.waitFor("Paused");
  run.send("p");
  await ballFlies(run, 3);
  expect(frameOf(run)).toEqual({ x: 0, y: 0, width: 80, height: 24 });
  expect(run.screen.text.match(/#/g)).toHaveLength(4);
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
  const run = start(["pong"], size);
  await run.waitFor("60 x 10");
  expect(run.screen.text).not.toContain(HELP);
  run.resize(60, 10);
  await run.waitFor(HELP);
});

it("keeps a game through a moment in a tiny window", async () => {
  const run = await playPong();
  await press(run, "l", "Level 2");
  run.resize(20, 4);
  await run.waitFor("needs");
  run.resize(80, 24);
  await run.waitFor("Paused");
  expect(paddleOf(run, "left")).toHaveLength(7);
  run.send("p");
  await ballFlies(run, 2);
});
