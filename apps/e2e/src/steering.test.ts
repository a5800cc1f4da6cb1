import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { KEYS } from "./mod.ts";
import { FAST_REPEAT, hold, SLOW_REPEAT } from "./support/keyboard.ts";
import { paddleOf, paddleRests, paddleTop, playPong, RETURNED } from "./support/pong.ts";
import { RHYTHM } from "./support/start.ts";

/** So tall and wide that the paddle meets no wall, and no serve interrupts. */
const HALL = { width: 300, height: 120 };

it("glides a few rows on a tap, and there and back nets one row", RHYTHM, async () => {
  const session = await playPong(RETURNED);
  const from = paddleTop(session);
  session.send("w");
  // Soon enough to count as a correction, and late enough for the glide to have ended.
  await sleep(700);
  const glided = from - paddleTop(session);
  session.send("s");
  expect(await paddleRests(session)).toBe(from - 1);
  expect(glided).toBeGreaterThan(1);
  expect(glided).toBeLessThan(7);
});

it.each([SLOW_REPEAT, FAST_REPEAT])(
  "moves while a key repeats $perSecond a second, and stops soon after",
  RHYTHM,
  async (repeat) => {
    const session = await playPong([], HALL);
    const from = paddleTop(session);
    await hold(session, KEYS.down, repeat, () => paddleTop(session) > from + 25);
    const atRelease = paddleTop(session);
    expect((await paddleRests(session)) - atRelease).toBeLessThan(10);
  },
);

it("turns at once on the opposite key", RHYTHM, async () => {
  const session = await playPong([], HALL);
  const from = paddleTop(session);
  await hold(session, "s", FAST_REPEAT, () => paddleTop(session) > from + 15);
  const atTurn = paddleTop(session);
  session.send("w");
  expect(await paddleRests(session)).toBeLessThan(atTurn);
});

it("latches: a press moves the paddle until the opposite key stops it", async () => {
  const session = await playPong(["--controls", "latch"], HALL);
  const from = paddleTop(session);
  session.send(KEYS.up);
  await session.waitFor(() => paddleTop(session) < from - 12);
  session.send(KEYS.down);
  const top = await paddleRests(session);
  expect(top).toBeGreaterThan(3);
  expect(top).toBeLessThan(from - 12);
});

it("follows the mouse", async () => {
  const session = await playPong(["--controls", "mouse"]);
  for (const y of [7, 18]) {
    session.point({ x: 10, y });
    await session.waitFor(() => paddleOf(session)[3] === y);
  }
});
