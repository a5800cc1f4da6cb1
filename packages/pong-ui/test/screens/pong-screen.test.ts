import { KEYS, press, record, start } from "@ballpark/cli/testing";
import {
  ballOf,
  closeHelp,
  frameOf,
  HELP,
  openPong,
  paddleOf,
  paddleRests,
  paddleTop,
  playPong,
  RETURNED,
  statusOf,
} from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

const SMALLEST = { width: 60, height: 10 };

it.each([
  { width: 60, height: 10, paddle: 3 },
  { width: 81, height: 15, paddle: 5 },
  { width: 200, height: 60, paddle: 7 },
])("P1 P12 fills $width x $height, with a paddle of $paddle", async ({ paddle, ...size }) => {
  const run = await playPong([], size);
  expect(frameOf(run)).toEqual({ x: 0, y: 0, ...size });
  expect(paddleOf(run)).toHaveLength(paddle);
  expect(run.screen.lines[paddleTop(run)]).toMatch(/# {2}\|$/);
});

it("P2 starts the status afresh, and keeps it current", async () => {
  const run = await openPong(RETURNED);
  await closeHelp(run);
  expect(run.screen.lines[1]).toMatch(/Lives 10 +Score 0 +Level 1 +Time 00:00/);
  await run.waitFor("Score 1");
  await run.waitFor("Time 00:02");
});

it("P3 is richer by default than with --ascii", async () => {
  const run = start(["pong"]);
  await run.waitFor(HELP);
  await closeHelp(run);
  for (const glyph of ["─", "█", "▀", "▄"]) await run.waitFor(glyph);
});

it("P4 opens on help with a name, a number and every key, in 60 x 10", async () => {
  const run = await openPong(["--name", "Ann Lee", "--student-number", "n1234567"], SMALLEST);
  for (const words of [
    "Ann Lee",
    "n1234567",
    "Up/Down",
    "w/s",
    "l level",
    "h help",
    "p pause",
    "q leave",
  ]) {
    expect(run.screen.text).toContain(words);
  }
  await closeHelp(run);
  await press(run, "h", "n1234567");
});

it("P4 defaults to the login name and no number", async () => {
  const run = await openPong();
  expect(run.screen.text).toContain(run.platform.userName);
  expect(run.screen.text).toContain("not set");
});

it("P10 P14 bounces off ceiling, floor and far wall, with no second paddle", async () => {
  const run = await playPong(RETURNED, SMALLEST);
  const frames = record(run, () => ({ ball: ballOf(run), frame: frameOf(run) }));
  await run.waitFor(() => ballOf(run)!.x < 15);
  expect(paddleOf(run, "left")).toEqual([]);
  await run.waitFor(() => ballOf(run)!.x > 20);
  expect(statusOf(run).lives).toBe(10);
  const rows = frames.map(({ ball }) => ball!.y);
  expect([Math.min(...rows), Math.max(...rows)]).toEqual([3, 8]);
  expect(frames.filter(({ frame }) => !frame)).toEqual([]);
});

it("P10 keeps trail and sparks off the border", async () => {
  const run = start(["pong", "--level", "4", ...RETURNED], SMALLEST);
  await run.waitFor(HELP);
  await closeHelp(run);
  const screens = record(run, () => (frameOf(run) ? "whole" : run.screen.text));
  await run.waitFor("Time 00:03");
  expect(new Set(screens)).toEqual(new Set(["whole"]));
});

it("P12 keeps the paddle wholly inside the court", async () => {
  const run = await playPong(["--controls", "latch"], SMALLEST);
  run.send(KEYS.up);
  await paddleRests(run);
  expect(paddleOf(run)).toEqual([3, 4, 5]);
  run.send(KEYS.down);
  await paddleRests(run);
  expect(paddleOf(run)).toEqual([6, 7, 8]);
});
