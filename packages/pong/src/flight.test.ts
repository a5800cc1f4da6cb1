import { expect, test } from "vitest";
import { has, nextLevel, run, runUntil, scene, start, tick } from "../test/scenes.ts";

test.each([
  ["ceiling", 3.2, -0.4, 2],
  ["floor", 22.8, 0.4, 23],
])("P10 the ball bounces off the %s", (_, y, vy, border) => {
  const { state, events } = tick(scene({}, { x: 30.1, y, vx: 0.5, vy }));
  expect(state.ball).toMatchObject({ vx: 0.5, vy: -vy });
  expect(Math.floor(state.ball.y)).toBe(Math.floor(y));
  expect(events).toEqual([{ type: "wall", x: 30, y: border }]);
});

test("P10 a ball that flies into a corner comes straight back", () => {
  const { ball } = run(scene({}, { x: 1.1, y: 3.1, vx: -0.5, vy: -0.5 }), 3).state;
  expect(ball).toMatchObject({ vx: 0.5, vy: 0.5 });
  expect([Math.floor(ball.x), Math.floor(ball.y)]).toEqual([2, 4]);
});

test("P11 in the open the ball moves by its velocity", () => {
  const { ball } = tick(scene({}, { x: 30, y: 12, vx: 0.5, vy: -0.25 })).state;
  expect(ball).toEqual({ x: 30.5, y: 11.75, vx: 0.5, vy: -0.25 });
});

test("P14 Handball has no second paddle, and the far wall is a plain wall", () => {
  const from = scene({}, { x: 8.5, y: 12.5, vx: -0.5, vy: 0.01 });
  const { state, events } = runUntil(from, "wall");
  expect(events).toEqual([{ type: "wall", x: 0, y: 12 }]);
  expect(state).toMatchObject({ left: null, lives: 10, score: [0, 0] });
  expect(state.ball).toMatchObject({ vx: 0.5, vy: 0.01 });
  expect(Math.floor(state.ball.x)).toBe(1);
});

test("P15 the robot comes with level 2, stays for 3 and 4, and goes with 1", () => {
  let state = start();
  for (const level of [2, 3, 4, 1] as const) {
    state = nextLevel(state);
    expect(state.left !== null).toBe(level > 1);
    expect(start({ level }).left !== null).toBe(level > 1);
  }
});

test.each([
  [3.5, 3],
  [6.5, 3],
  [7.5, 4],
  [12.5, 9],
  [19.5, 16],
  [22.5, 16],
])("P15 with the ball at y %d the robot's top is row %i, and it blocks", (y, top) => {
  const from = scene({ level: 2 }, { x: 6.5, y, vx: -0.5, vy: 0 });
  expect(tick(from).state.left?.top).toBe(top);
  const step = runUntil(from, ({ state }) => state.ball.vx > 0);
  expect(step.events).toEqual([{ type: "hit", seat: 2, x: 3, y: Math.floor(y) }]);
  expect(has(step, "wall")).toBe(false);
});
