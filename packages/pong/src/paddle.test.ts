import { describe, expect, test } from "vitest";
import { has, paddle, run, runUntil, scene, tick } from "../test/scenes.ts";
import type { Ball, PongState } from "./mod.ts";

/** 80 × 24, with the player's paddle in column 76 from row `top` to `top + 6`. */
function facing(top: number, ball: Ball): PongState {
  return scene({}, ball, { right: paddle(top) });
}

/** A ball that keeps out of the way. */
const FAR = { x: 30, y: 5.5, vx: -0.001, vy: 0 };

describe("scoring", () => {
  test("P8 a ball that runs into the paddle scores one point", () => {
    const { state, events } = run(facing(10, { x: 75.8, y: 13.5, vx: 0.5, vy: 0 }), 20);
    expect(state.score).toEqual([1, 0]);
    expect(events).toEqual([{ type: "hit", seat: 1, x: 76, y: 13 }]);
  });

  test("P8 a paddle that runs into the ball scores one point", () => {
    const from = facing(10, { x: 76.5, y: 9.5, vx: 0.1, vy: 0 });
    expect(tick(from, { p1: "up" }).state.score).toEqual([1, 0]);
  });

  test("P8 a ball that is met twice in one approach scores once", () => {
    const glanced = tick(facing(10, { x: 76.1, y: 9.95, vx: 0.1, vy: 0.1 })).state;
    expect([glanced.score[0], glanced.ball.vx]).toEqual([1, 0.1]);
    const chased = run(glanced, 10, { p1: "up" }).state;
    expect([chased.score[0], chased.ball.vx]).toEqual([1, -0.1]);
  });

  test("P8 each new approach scores, and the robot's returns do not", () => {
    const from = scene({ level: 2 }, { x: 70, y: 13.5, vx: 0.5, vy: 0 });
    const { state } = runUntil(from, (step) => step.state.rally === 5);
    expect(state.score).toEqual([3, 0]);
  });
});

describe("moving", () => {
  test("P12 the paddle goes up, goes down and stays", () => {
    const tops = (["up", "down", "stay"] as const).map(
      (p1) => tick(facing(10, FAR), { p1 }).state.right.top,
    );
    expect(tops).toEqual([9, 11, 10]);
  });

  test("P12 the paddle stops at the ceiling and at the floor", () => {
    expect(run(facing(10, FAR), 60, { p1: "up" }).state.right.top).toBe(3);
    expect(run(facing(10, FAR), 60, { p1: "down" }).state.right.top).toBe(16);
  });

  test.each([
    [10, 12, 3],
    [24, 20, 10],
    [26, 21, 12],
    [100, 20, 12],
  ])("P5 on a screen of %i rows, %i ticks move the paddle %i rows", (height, ticks, rows) => {
    const from = scene({ height }, FAR, { right: paddle(3) });
    expect(run(from, ticks, { p1: "down" }).state.right.top).toBe(3 + rows);
  });

  test("tapping a key is no faster than holding it", () => {
    const from = scene({ height: 14 }, FAR, { right: paddle(3) });
    const tapped = run(from, 12, ({ ticks }) => ({ p1: ticks % 2 ? "stay" : "down" }));
    expect(tapped.state.right.top).toBe(run(from, 12, { p1: "down" }).state.right.top);
  });
});

describe("contact", () => {
  const [UP, FLAT, DOWN] = [-0.2, 0, 0.2];

  test.each([
    ["second cell, moving down", 10, 11, DOWN],
    ["middle cell, flat", 10, 13, FLAT],
    ["last cell but one, moving up", 10, 15, UP],
    ["top cell, moving up", 10, 10, UP],
    ["top cell, flat", 10, 10, FLAT],
    ["top cell, moving down, one free row", 4, 4, DOWN],
    ["top cell, moving down, no free row", 3, 3, DOWN],
    ["bottom cell, moving down", 10, 16, DOWN],
    ["bottom cell, flat", 10, 16, FLAT],
    ["bottom cell, moving up, one free row", 15, 21, UP],
    ["bottom cell, moving up, no free row", 16, 22, UP],
  ])("P13 %s: the horizontal velocity reverses", (_, top, row, vy) => {
    const { ball } = tick(facing(top, { x: 75.8, y: row + 0.5, vx: 0.5, vy })).state;
    expect(ball).toMatchObject({ vx: -0.5, vy });
    expect(Math.floor(ball.x)).toBe(75);
  });

  test.each([
    ["top cell from the front", 10, 75.8, 10.5, DOWN, 9],
    ["top cell from above", 10, 76.2, 9.9, DOWN, 9],
    ["top cell, two free rows", 5, 75.8, 5.5, DOWN, 4],
    ["bottom cell from the front", 10, 75.8, 16.5, UP, 17],
    ["bottom cell from below", 10, 76.2, 17.1, UP, 17],
    ["bottom cell, two free rows", 14, 75.8, 20.5, UP, 21],
  ])("P13 %s: the ball glances off towards the wall behind", (_, top, x, y, vy, row) => {
    const { state } = tick(facing(top, { x, y, vx: 0.5, vy }));
    expect(state.ball).toMatchObject({ vx: 0.5, vy: -vy });
    expect([Math.floor(state.ball.y), state.score[0]]).toEqual([row, 1]);
    expect(has(run(state, 8), "miss")).toBe(true);
  });

  test.each([
    ["ceiling", 3.5, DOWN],
    ["floor", 22.5, UP],
  ])("P13 the robot's end cell returns a ball next to the %s", (_, y, vy) => {
    const { ball } = tick(scene({ level: 2 }, { x: 4.2, y, vx: -0.5, vy })).state;
    expect(ball).toMatchObject({ vx: 0.5, vy });
  });

  test.each([
    ["ceiling", 4, 3.5, "up"],
    ["floor", 15, 22.5, "down"],
  ] as const)("P13 a ball squeezed against the %s pops out in front", (_, top, y, p1) => {
    for (const x of [76, 76.5, 76.99]) {
      for (const vy of [UP, FLAT, DOWN]) {
        const { state } = tick(facing(top, { x, y, vx: 0.3, vy }), { p1 });
        expect([Math.floor(state.ball.x), state.ball.vx]).toEqual([75, -0.3]);
        const later = run(state, 10, { p1 }).state;
        expect(later.ball.x).toBeLessThan(73.5);
        expect(later.score).toEqual([1, 0]);
      }
    }
  });

  test("P11 a push is the ball's whole move for that tick", () => {
    const up = tick(facing(10, { x: 76.5, y: 9.9, vx: 0.6, vy: 0.6 }), { p1: "up" }).state.ball;
    expect([up.x, Math.floor(up.y)]).toEqual([76.5, 8]);
    const out = tick(facing(10, { x: 76.9, y: 9.1, vx: 0.6, vy: -0.6 }), { p1: "up" }).state.ball;
    expect([Math.floor(out.x), out.y]).toEqual([75, 9.1]);
  });
});
