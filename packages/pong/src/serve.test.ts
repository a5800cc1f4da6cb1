import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { randomConfig } from "../test/random-games.ts";
import {
  concede,
  has,
  LONG,
  paddle,
  run,
  runUntil,
  SIZES,
  served,
  speed,
  start,
  tick,
  towards,
} from "../test/scenes.ts";
import { pong } from "./mod.ts";

test.each([
  [undefined, 0.3 * 60],
  [120, 120],
  [1, 1],
  [0, 1],
])("P5 with a countdown of %s, every serve comes on step %i", (countdown, steps) => {
  const first = start({ countdown });
  for (const state of [first, concede(first).state]) {
    let taken = 0;
    runUntil(state, (step) => ++taken > 0 && has(step, "serve"));
    expect(taken).toBe(steps);
  }
  expect(pong.stepsPerSecond).toBe(60);
});

test.each(SIZES)("P5 on %i × %i serves leave the centre at one speed, within 45°", (w, h) => {
  const slopes = Array.from({ length: 64 }, (_, i) => {
    const { ball, court } = served({ width: w, height: h }, i / 64);
    expect(ball).toMatchObject({ x: w / 2, y: (h + 2) / 2 });
    expect(ball.vx).toBeGreaterThan(0);
    expect(Math.abs(ball.vy)).toBeLessThanOrEqual(ball.vx);
    expect(speed(ball)).toBeCloseTo(court.serveSpeed, 12);
    return ball.vy / ball.vx;
  });
  expect(Math.min(...slopes)).toBeLessThan(-0.9);
  expect(Math.max(...slopes)).toBeGreaterThan(0.9);
  expect(new Set(slopes).size).toBeGreaterThan(30);
});

test("P5 a paddle at either extreme returns any serve after half a second", LONG, () => {
  for (let game = 0; game < 500; game++) {
    const random = new Random("reach", game);
    const config = randomConfig(random);
    // The flattest serve gives the least time, and the steepest goes furthest.
    const serve = served(config, random.pick([0, 0.25, 0.4999, 0.75, random.float()]));
    const { court } = serve;
    const seat = serve.ball.vx > 0 ? 1 : 2;
    const column = seat === 1 ? court.rightPaddleX : court.leftPaddleX;
    const withPaddleAt = (top: number) => ({
      ...serve,
      [seat === 1 ? "right" : "left"]: paddle(top),
    });
    const unopposed = withPaddleAt(-100);
    const arrival = runUntil(unopposed, ({ state }) => Math.floor(state.ball.x) === column).state;

    for (const top of [court.top, court.bottom + 1 - court.paddleHeight]) {
      const { state, events } = runUntil(
        run(withPaddleAt(top), 30).state,
        ({ state }) => state.ball.vx * serve.ball.vx <= 0 || state.winner !== null,
        (state) => ({ [`p${seat}`]: towards(state, seat, arrival.ball.y) }),
      );
      if (has({ state, events }, "miss")) {
        throw new Error(`Game ${game}: out of reach from row ${top}: ${JSON.stringify(serve)}`);
      }
    }
  }
});

test("P6 during a countdown nothing moves and no timer runs", () => {
  const waiting = concede(run(served({ level: 3 }, 0.3), 20).state).state;
  const before = { ...waiting, countdown: 18 };
  expect(run(before, 17, { p1: "up" }).state).toEqual({ ...before, countdown: 1 });
});

test("P6 time resumes from the exact value it had", () => {
  const missed = concede({ ...start(), ticks: 99 }).state;
  const resumed = runUntil(missed, "serve").state;
  expect([missed.ticks, resumed.ticks, tick(resumed).state.ticks]).toEqual([100, 100, 101]);
});
