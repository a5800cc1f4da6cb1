import { expect, it } from "vitest";
import { ballOf, paddleOf, playPong, RETURNED, record, statusOf } from "./support/pong.ts";
import { press } from "./support/start.ts";

it("P15 has a robot's paddle that follows the ball and blocks it", async () => {
  const session = await playPong(["--level", "2", ...RETURNED]);
  expect(paddleOf(session, "left")).toHaveLength(7);
  const frames = record(session, () => ({ ...ballOf(session)!, robot: paddleOf(session, "left") }));
  await session.waitFor(() => ballOf(session)!.x < 20);
  await session.waitFor(() => ballOf(session)!.x > 25);
  expect(Math.min(...frames.map(({ x }) => x))).toBeGreaterThan(3);
  for (const { y, robot } of frames) expect(robot[3]).toBe(Math.max(6, Math.min(19, y)));
});

it("P16 shows the singularity at the centre after five seconds, until the level ends", async () => {
  const session = await playPong(["--level", "3", "--reduced-motion", ...RETURNED]);
  await session.waitFor("*");
  expect(statusOf(session).seconds).toBe(5);
  await session.waitFor(() => session.screen.cell({ x: 40, y: 13 }).text === "*");
  await press(session, "l", "Level 4");
  expect(session.screen.text).not.toContain("*");
});

it("P18 has two rails that break where they are hit, and are whole on entering the level", async () => {
  const session = await playPong(["--level", "4", "--countdown", "0", ...RETURNED]);
  const rails = () => [9, 16].map((row) => session.screen.lines[row]!.slice(19, 61));
  const cells = () => rails().join("").replaceAll(/[^=]/g, "").length;
  await session.waitFor(() => cells() <= 77);
  session.send("llll");
  const whole = ` ${"=".repeat(40)} `;
  await session.waitFor(() => rails().every((rail) => rail === whole));
});

it("P3 prints only ASCII under --ascii, on every level and in every dialogue", async () => {
  const session = await playPong(["--level", "3", "--name", "Zoë 王", ...RETURNED]);
  await session.waitFor("*");
  for (const level of [4, 1, 2]) await press(session, "l", `Level ${level}`);
  await press(session, "p", "Paused");
  await press(session, "q", "Leave");
  expect(session.output.match(/[^\x1b\r\n -~]/g)).toBeNull();
});
