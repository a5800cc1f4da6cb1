import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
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
  record,
  statusOf,
} from "./support/pong.ts";
import { press } from "./support/start.ts";

it("P5 P6 counts 3, 2, 1 with all still, then serves from the centre towards the player", async () => {
  const session = await openPong(["--countdown", "1.8", ...MISSED]);
  const digit = () => /\d/.exec(session.screen.lines.slice(3).join(""))?.[0];
  await closeHelp(session);
  const paddle = paddleOf(session);
  session.send(KEYS.up);
  for (const expected of ["3", "2", "1"]) {
    await session.waitFor(() => digit() === expected);
    expect(ballOf(session)).toEqual({ x: 40, y: 13 });
    expect(paddleOf(session)).toEqual(paddle);
    expect(statusOf(session).seconds).toBe(0);
  }
  await ballFlies(session, 5);
  const { x, y } = ballOf(session)!;
  expect(x).toBeGreaterThan(40);
  expect(Math.abs(y - 13)).toBeLessThanOrEqual(x - 40 + 1);
});

it.each([
  { key: "p", shows: "Paused", back: KEYS.enter },
  { key: "h", shows: HELP, back: "x" },
  { key: "q", shows: "Leave", back: "n" },
])("P6 stands still after $key, and goes on from where it was", async ({ key, shows, back }) => {
  const session = await playPong(RETURNED);
  await press(session, key, shows);
  const { seconds } = statusOf(session);
  const printed = session.output.length;
  // The time that passes is the stimulus.
  await sleep(2100);
  expect(session.output.slice(printed)).toBe("");
  session.send(back);
  await session.waitFor(() => !session.screen.text.includes(shows));
  await ballFlies(session, 1);
  expect(statusOf(session).seconds - seconds).toBeLessThanOrEqual(1);
});

it("P6 keeps pace with a real clock", async () => {
  const session = await playPong(RETURNED);
  await session.waitFor("Time 00:01");
  const from = performance.now();
  await session.waitFor("Time 00:04");
  expect(Math.abs(performance.now() - from - 3000)).toBeLessThan(600);
});

it("P7 takes a life for each miss, and y brings help and a fresh game", async () => {
  const session = await playPong(["--lives", "2", ...MISSED]);
  await session.waitFor("Lives 1");
  await session.waitFor(() => ballOf(session)!.x < 60);
  await session.waitFor("Game over");
  expect(statusOf(session).lives).toBe(0);
  await press(session, "y", HELP);
  await closeHelp(session);
  expect(statusOf(session)).toEqual({ lives: 2, score: 0, level: 1, seconds: 0 });
});

it("P7 leaves on n", async () => {
  const session = await playPong(["--lives", "1", ...MISSED]);
  await session.waitFor("Game over");
  session.send("n");
  expect(await session.exit()).toBe(0);
});

it("P9 goes round the levels on l or L, while the status carries over and the ball flies on", async () => {
  const session = await playPong(RETURNED);
  await session.waitFor("Score 1");
  const columns = record(session, () => ballOf(session)!.x);
  await press(session, "l", "Level 2");
  await press(session, "L", "Level 3");
  await press(session, "l", "Level 4");
  await press(session, "L", "Level 1");
  await ballFlies(session, 3);
  expect(columns).toEqual(columns.toSorted((a, b) => b - a));
  expect(statusOf(session)).toMatchObject({ lives: 10, score: 1 });
  expect(statusOf(session).seconds).toBeGreaterThan(0);
});
