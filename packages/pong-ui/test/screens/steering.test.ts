import { FAST_REPEAT, hold, KEYS, SLOW_REPEAT } from "@ballpark/cli/testing";
import { paddleOf, paddleRests, paddleTop, playPong, RETURNED } from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

/** So tall and wide that the paddle meets no wall, and no serve interrupts. */
const HALL = { width: 300, height: 120 };

it("glides a few rows on a tap, and there and back nets one row", async () => {
  const run = await playPong(RETURNED);
  const from = paddleTop(run);
  run.send("w");
  // Soon enough to count as a correction, and late enough for the glide to have ended.
  await run.pass(700);
  const glided = from - paddleTop(run);
  run.send("s");
  expect(await paddleRests(run)).toBe(from - 1);
  expect(glided).toBeGreaterThan(1);
  expect(glided).toBeLessThan(7);
});

it.each([SLOW_REPEAT, FAST_REPEAT])(
  "moves while a key repeats $perSecond a second, and stops soon after",
  async (repeat) => {
    const run = await playPong([], HALL);
    const from = paddleTop(run);
    await hold(run, KEYS.down, repeat, () => paddleTop(run) > from + 25);
    const atRelease = paddleTop(run);
    expect((await paddleRests(run)) - atRelease).toBeLessThan(10);
  },
);

it("turns at once on the opposite key", async () => {
  const run = await playPong([], HALL);
  const from = paddleTop(run);
  await hold(run, "s", FAST_REPEAT, () => paddleTop(run) > from + 15);
  const atTurn = paddleTop(run);
  run.send("w");
  expect(await paddleRests(run)).toBeLessThan(atTurn);
});

it("latches: a press moves the paddle until the opposite key stops it", async () => {
  const run = await playPong(["--controls", "latch"], HALL);
  const from = paddleTop(run);
  run.send(KEYS.up);
  await run.waitFor(() => paddleTop(run) < from - 12);
  run.send(KEYS.down);
  const top = await paddleRests(run);
  expect(top).toBeGreaterThan(3);
  expect(top).toBeLessThan(from - 12);
});

it("follows the mouse", async () => {
  const run = await playPong(["--controls", "mouse"]);
  for (const y of [7, 18]) {
    run.point({ x: 10, y });
    await run.waitFor(() => paddleOf(run)[3] === y);
  }
});
