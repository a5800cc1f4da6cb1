import { expect, test } from "vitest";
import {
  concede,
  LONG,
  nextLevel,
  run,
  runUntil,
  SIZES,
  scene,
  start,
  tick,
} from "../test/scenes.ts";

const WHOLE = "=".repeat(40);

/** A rail of the 80 × 24 court with holes in these screen columns. */
function holed(...columns: number[]): string {
  return [...WHOLE].map((cell, i) => (columns.includes(20 + i) ? " " : cell)).join("");
}

test("P18 only level 4 has rails", () => {
  let state = start();
  for (const level of [2, 3, 4, 1] as const) {
    state = nextLevel(state);
    const rails = level === 4 ? [WHOLE, WHOLE] : null;
    expect([state.rails, start({ level }).rails]).toEqual([rails, rails]);
  }
});

test.each([
  ["upper rail from above", 8.9, 0.3, 9],
  ["upper rail from below", 10.1, -0.3, 9],
  ["lower rail from above", 15.9, 0.3, 16],
  ["lower rail from below", 17.1, -0.3, 16],
])("P18 the ball bounces off the %s and knocks out three cells", (_, y, vy, row) => {
  const { state, events } = tick(scene({ level: 4 }, { x: 30.2, y, vx: 0.4, vy }));
  expect(state.ball).toMatchObject({ vx: 0.4, vy: -vy });
  expect(Math.floor(state.ball.y)).toBe(Math.floor(y));
  const hole = holed(29, 30, 31);
  expect(state.rails).toEqual(row === 9 ? [hole, WHOLE] : [WHOLE, hole]);
  expect(events).toEqual([{ type: "rail", x: 30, y: row }]);
});

test.each([
  ["through a hole", 29.1],
  ["left of the rail", 17.1],
  ["right of the rail", 60.1],
])("P18 the ball passes freely %s", (_, x) => {
  const rails = [holed(29, 30, 31), WHOLE] as const;
  const { state, events } = run(scene({ level: 4 }, { x, y: 8.9, vx: 0.4, vy: 0.4 }, { rails }), 4);
  expect([Math.floor(state.ball.y), state.ball.vy, state.rails]).toEqual([10, 0.4, rails]);
  expect(events).toEqual([]);
});

test.each([
  ["left end", 19.8, 0.4, WHOLE, holed(20, 21)],
  ["right end", 60.2, -0.4, WHOLE, holed(58, 59)],
  ["side of a hole", 31.8, 0.4, holed(29, 30, 31), holed(29, 30, 31, 32, 33)],
])("P18 a hit on the %s counts the same", (_, x, vx, before, after) => {
  const from = scene({ level: 4 }, { x, y: 9.4, vx, vy: 0.1 }, { rails: [before, WHOLE] });
  const { state } = tick(from);
  expect(state.ball).toMatchObject({ x: x + vx, vx, vy: -0.1 });
  expect(state.rails).toEqual([after, WHOLE]);
});

test.each(SIZES)("P18 on %i × %i a flat ball does not plough a rail", LONG, (width, height) => {
  const { railRows, railStart, railLength, serveSpeed } = start({ width, height }).court;
  for (const y of [railRows[0], railRows[0] + 0.5, railRows[1] + 0.99]) {
    for (const slope of [0, 1e-6, -1e-6, 0.001, -0.001]) {
      for (const heading of [-1, 1]) {
        const x = heading > 0 ? railStart - 0.01 : railStart + railLength + 0.01;
        const ball = { x, y, vx: heading * serveSpeed, vy: slope * serveSpeed };
        const { state } = runUntil(
          scene({ width, height, level: 4 }, ball),
          (step) => Math.abs(step.state.ball.x - x) > railLength,
        );
        expect(state.rails!.join("").replaceAll("=", "").length).toBeLessThanOrEqual(5);
      }
    }
  }
});

test("P18 holes outlast a miss, and are mended on entering the level", () => {
  const rails = [holed(29, 30, 31), holed(20, 21)] as const;
  let { state } = runUntil(concede({ ...start({ level: 4 }), rails }).state, "serve");
  expect(state.rails).toEqual(rails);
  for (let i = 0; i < 4; i++) state = nextLevel(state);
  expect(state.rails).toEqual([WHOLE, WHOLE]);
});
