import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { randomConfig } from "../test/random-games.ts";
import {
  concede,
  LONG,
  nextLevel,
  run,
  runUntil,
  SIZES,
  scene,
  speed,
  start,
  tick,
} from "../test/scenes.ts";
import { type Ball, type PongState, singularityAge } from "./mod.ts";

const FIVE_SECONDS = 300;
const APPEARED = { levelTicks: FIVE_SECONDS };
/** A flat ball that the resting paddles keep in play. */
const RALLY = { x: 10, y: 11.5, vx: 0.5, vy: 0 };

function expectAfterFiveSeconds(state: PongState): void {
  const almost = run({ ...state, ball: RALLY }, FIVE_SECONDS - 1).state;
  expect([singularityAge(almost), almost.ball.vy]).toEqual([null, 0]);
  const due = tick(almost).state;
  expect(singularityAge(due)).toBe(0);
  expect(tick(due).state.ball.vy).toBeGreaterThan(0);
}

test("P16 it is neither seen nor felt until five seconds after entering the level", () => {
  expectAfterFiveSeconds(nextLevel(run(scene({ level: 2 }, RALLY), 400).state));
});

test("P16 it goes with a miss, and is back five seconds after the serve", () => {
  const missed = concede(scene({ level: 3 }, RALLY, APPEARED)).state;
  expect(singularityAge(missed)).toBeNull();
  expectAfterFiveSeconds(runUntil(missed, "serve").state);
});

test("P16 it goes when the level does, and no other level has it", () => {
  let state = scene({ level: 3 }, RALLY, APPEARED);
  for (let i = 0; i < 3; i++) {
    state = run(nextLevel(state), 400).state;
    expect([singularityAge(state), state.ball.vy]).toEqual([null, 0]);
  }
});

test.each(SIZES)("P16 on %i × %i it visibly bends a ball towards itself", (width, height) => {
  const { centreX, centreY, serveSpeed } = start({ width, height }).court;
  const offset = Math.min(width, height - 4) / 4;
  for (const side of [-1, 1]) {
    for (const heading of [-1, 1]) {
      const x = centreX - heading * (width / 2 - 6);
      const ball = { x, y: centreY + side * offset, vx: heading * serveSpeed, vy: 0 };
      const { state } = runUntil(
        scene({ width, height, level: 3 }, ball, APPEARED),
        (step) => heading * (step.state.ball.x - centreX) > 2,
      );
      // At least one row in ten columns.
      expect((-side * state.ball.vy) / Math.abs(state.ball.vx)).toBeGreaterThan(0.1);
    }
  }
});

test("P16 P17 a ball flies straight through the very centre", () => {
  const from = scene({ level: 3 }, { x: 40, y: 13, vx: 0.5, vy: 0 }, APPEARED);
  const { state, events } = run({ ...from, ball: { ...from.ball, x: 35 } }, 20);
  expect(state.ball).toEqual({ x: 45, y: 13, vx: 0.5, vy: 0 });
  expect(events).toEqual([]);
  expect(tick(from).state.ball).toEqual({ x: 40.5, y: 13, vx: 0.5, vy: 0 });
});

test(
  "P17 a ball near the centre keeps its direction, its speed and a heading within 45°",
  LONG,
  () => {
    const random = new Random("close pass");
    const within = (reach: number): number => (random.float() * 2 - 1) * reach;
    for (let i = 0; i < 2000; i++) {
      const config = { ...randomConfig(random), level: 3 } as const;
      const { centreX, centreY, serveSpeed } = start(config).court;
      const slope = within(1);
      const vx = (random.pick([-1, 1]) * serveSpeed) / Math.sqrt(1 + slope * slope);
      const ball: Ball = { x: centreX + within(4), y: centreY + within(2.9), vx, vy: vx * slope };
      let state = scene(config, ball, APPEARED);
      for (let t = 0; t < 20; t++) {
        state = tick(state).state;
        const now = state.ball;
        const isFree = now.vx * vx > 0 && Math.abs(now.vy) <= Math.abs(now.vx);
        if (!isFree || !(speed(now) > serveSpeed - 1e-9)) {
          throw new Error(`Caught: ${JSON.stringify({ config, ball, now })}`);
        }
      }
    }
  },
);
