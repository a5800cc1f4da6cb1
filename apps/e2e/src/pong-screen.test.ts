import { userInfo } from "node:os";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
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
  record,
  statusOf,
} from "./support/pong.ts";
import { press, start } from "./support/start.ts";

const SMALLEST = { width: 60, height: 10 };

it.each([
  { width: 60, height: 10, paddle: 3 },
  { width: 81, height: 15, paddle: 5 },
  { width: 200, height: 60, paddle: 7 },
])("P1 P12 fills $width x $height, with a paddle of $paddle", async ({ paddle, ...size }) => {
  const session = await playPong([], size);
  expect(frameOf(session)).toEqual({ x: 0, y: 0, ...size });
  expect(paddleOf(session)).toHaveLength(paddle);
  expect(session.screen.lines[paddleTop(session)]).toMatch(/# {2}\|$/);
});

it("P2 starts the status afresh, and keeps it current", async () => {
  const session = await openPong(RETURNED);
  await closeHelp(session);
  expect(session.screen.lines[1]).toMatch(/Lives 10 +Score 0 +Level 1 +Time 00:00/);
  await session.waitFor("Score 1");
  await session.waitFor("Time 00:02");
});

it("P3 is richer by default than with --ascii", async () => {
  const session = start(["pong"]);
  await session.waitFor(HELP);
  await closeHelp(session);
  for (const glyph of ["─", "█", "▀", "▄"]) await session.waitFor(glyph);
});

it("P4 opens on help with a name, a number and every key, in 60 x 10", async () => {
  const session = await openPong(["--name", "Ann Lee", "--student-number", "n1234567"], SMALLEST);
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
    expect(session.screen.text).toContain(words);
  }
  await closeHelp(session);
  await press(session, "h", "n1234567");
});

it("P4 defaults to the login name and no number", async () => {
  const session = await openPong();
  expect(session.screen.text).toContain(userInfo().username);
  expect(session.screen.text).toContain("not set");
});

it("P10 P14 bounces off ceiling, floor and far wall, with no second paddle", async () => {
  const session = await playPong(RETURNED, SMALLEST);
  const frames = record(session, () => ({ ball: ballOf(session), frame: frameOf(session) }));
  await session.waitFor(() => ballOf(session)!.x < 15);
  expect(paddleOf(session, "left")).toEqual([]);
  await session.waitFor(() => ballOf(session)!.x > 20);
  expect(statusOf(session).lives).toBe(10);
  const rows = frames.map(({ ball }) => ball!.y);
  expect([Math.min(...rows), Math.max(...rows)]).toEqual([3, 8]);
  expect(frames.filter(({ frame }) => !frame)).toEqual([]);
});

it("P10 keeps trail and sparks off the border", async () => {
  const session = start(["pong", "--level", "4", ...RETURNED], SMALLEST);
  await session.waitFor(HELP);
  await closeHelp(session);
  const screens = record(session, () => (frameOf(session) ? "whole" : session.screen.text));
  await session.waitFor("Time 00:03");
  expect(new Set(screens)).toEqual(new Set(["whole"]));
});

it("P12 keeps the paddle wholly inside the court", async () => {
  const session = await playPong(["--controls", "latch"], SMALLEST);
  session.send(KEYS.up);
  await paddleRests(session);
  expect(paddleOf(session)).toEqual([3, 4, 5]);
  session.send(KEYS.down);
  await paddleRests(session);
  expect(paddleOf(session)).toEqual([6, 7, 8]);
});
