import { press, record } from "@ballpark/cli/testing";
import { ballOf, paddleOf, playPong, RETURNED, statusOf } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

it("P15 has a robot's paddle that follows the ball and blocks it", async () => {
  const run = await playPong(["--level", "2", ...RETURNED]);
  expect(paddleOf(run, "left")).toHaveLength(7);
  const frames = record(run, () => ({ ...ballOf(run)!, robot: paddleOf(run, "left") }));
  await run.waitFor(() => ballOf(run)!.x < 20);
  await run.waitFor(() => ballOf(run)!.x > 25);
  expect(Math.min(...frames.map(({ x }) => x))).toBeGreaterThan(3);
  for (const { y, robot } of frames) expect(robot[3]).toBe(Math.max(6, Math.min(19, y)));
});

it("P16 shows the singularity at the centre after five seconds, until the level ends", async () => {
  const run = await playPong(["--level", "3", "--reduced-motion", ...RETURNED]);
  await run.waitFor("*");
  expect(statusOf(run).seconds).toBe(5);
  await run.waitFor(() => run.screen.cell({ x: 40, y: 13 }).text === "*");
  await press(run, "l", "Level 4");
  expect(run.screen.text).not.toContain("*");
});

it("P18 has two rails that break where they are hit, and are whole on entering the level", async () => {
  const run = await playPong(["--level", "4", "--countdown", "0", ...RETURNED]);
  const rails = () => [9, 16].map((row) => run.screen.lines[row]!.slice(19, 61));
  const cells = () => rails().join("").replaceAll(/[^=]/g, "").length;
  await run.waitFor(() => cells() <= 77);
  run.send("llll");
  const whole = ` ${"=".repeat(40)} `;
  await run.waitFor(() => rails().every((rail) => rail === whole));
});
