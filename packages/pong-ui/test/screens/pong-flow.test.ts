import { KEYS, press, record } from "@ballpark/cli/testing";
import {
  ballFlies,
  ballOf,
  closeHelp,
  HELP,
  MISSED,
  openPong,
  paddleOf,
  playPong,
  RETURNED,
  statusOf,
} from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

it("P5 P6 counts 3, 2, 1 with all still, then serves from the centre towards the player", async () => {
  const run = await openPong(["--countdown", "1.8", ...MISSED]);
  const digit = () => /\d/.exec(run.screen.lines.slice(3).join(""))?.[0];
  await closeHelp(run);
  const paddle = paddleOf(run);
  run.send(KEYS.up);
  for (const expected of ["3", "2", "1"]) {
    await run.waitFor(() => digit() === expected);
    expect(ballOf(run)).toEqual({ x: 40, y: 13 });
    expect(paddleOf(run)).toEqual(paddle);
    expect(statusOf(run).seconds).toBe(0);
  }
  await ballFlies(run, 5);
  const { x, y } = ballOf(run)!;
  expect(x).toBeGreaterThan(40);
  expect(Math.abs(y - 13)).toBeLessThanOrEqual(x - 40 + 1);
});

it.each([
  { key: "p", shows: "Paused", back: KEYS.enter },
  { key: "h", shows: HELP, back: "x" },
  { key: "q", shows: "Leave", back: "n" },
])("P6 stands still after $key, and goes on from where it was", async ({ key, shows, back }) => {
  const run = await playPong(RETURNED);
  await press(run, key, shows);
  const { seconds } = statusOf(run);
  const frames = record(run, () => run.screen.text);
  await run.pass(2100);
  expect(frames).toEqual([]);
  run.send(back);
  await run.waitFor(() => !run.screen.text.includes(shows));
  await ballFlies(run, 1);
  expect(statusOf(run).seconds - seconds).toBeLessThanOrEqual(1);
});

it("P6 keeps pace with the clock", async () => {
  const run = await playPong(RETURNED);
  await run.waitFor("Time 00:01");
  const from = run.platform.time.now();
  await run.waitFor("Time 00:04");
  expect(Math.abs(run.platform.time.now() - from - 3000)).toBeLessThan(20);
});

it("P7 takes a life for each miss, and y brings help and a fresh game", async () => {
  const run = await playPong(["--lives", "2", ...MISSED]);
  await run.waitFor("Lives 1");
  await run.waitFor(() => ballOf(run)!.x < 60);
  await run.waitFor("Game over");
  expect(statusOf(run).lives).toBe(0);
  await press(run, "y", HELP);
  await closeHelp(run);
  expect(statusOf(run)).toEqual({ lives: 2, score: 0, level: 1, seconds: 0 });
});

it("P7 leaves on n", async () => {
  const run = await playPong(["--lives", "1", ...MISSED]);
  await run.waitFor("Game over");
  run.send("n");
  expect(await run.exit()).toBe(0);
});

it("P9 goes round the levels on l or L, while the status carries over and the ball flies on", async () => {
  const run = await playPong(RETURNED);
  await run.waitFor("Score 1");
  const columns = record(run, () => ballOf(run)!.x);
  await press(run, "l", "Level 2");
  await press(run, "L", "Level 3");
  await press(run, "l", "Level 4");
  await press(run, "L", "Level 1");
  await ballFlies(run, 3);
  expect(columns).toEqual(columns.toSorted((a, b) => b - a));
  expect(statusOf(run)).toMatchObject({ lives: 10, score: 1 });
  expect(statusOf(run).seconds).toBeGreaterThan(0);
});
