import { Match } from "@ballpark/core";
import { expect, test } from "vitest";
import {
  concede,
  has,
  nextLevel,
  paddle,
  run,
  runUntil,
  scene,
  served,
  start,
} from "../test/scenes.ts";
import { pong } from "./mod.ts";

test("P2 a game starts with 10 lives, no score, level 1 and no time", () => {
  expect(start()).toMatchObject({ lives: 10, score: [0, 0], level: 1, ticks: 0, winner: null });
});

test("P2 time counts every tick of play", () => {
  expect(run(served({}, 0.25), 60).state.ticks).toBe(60);
});

test("P6 once the game is over no step can be taken", () => {
  const match = new Match(pong, { lives: 1 }, "over");
  match.restore({ state: concede(match.state).state, steps: 1 });
  expect(() => match.play({ p1: "up" })).toThrow("over");
  expect(() => match.play({ call: "next-level" })).toThrow("over");
});

test("P7 a miss costs one life, keeps the score, and the ball is served again", () => {
  const from = scene({}, { x: 70.5, y: 4.5, vx: 0.5, vy: 0 }, { score: [5, 0] });
  const missed = runUntil(from, "miss");
  expect(missed.events).toEqual([{ type: "miss", seat: 1, x: 78, y: 4 }]);
  expect(missed.state).toMatchObject({ lives: 9, score: [5, 0], winner: null });
  const { ball, lives } = runUntil(missed.state, "serve").state;
  expect([ball.x, ball.y, Math.sign(ball.vx), lives]).toEqual([40, 13, 1, 9]);
});

test("P7 the tenth miss ends the game", () => {
  let state = start();
  for (let i = 0; i < 9; i++) state = concede(state).state;
  expect(state).toMatchObject({ lives: 1, winner: null });
  const last = concede(state);
  expect(last.state).toMatchObject({ lives: 0, winner: 2 });
  expect(last.events.at(-1)).toEqual({ type: "end", winner: 2 });
});

test("P9 the level key goes 1, 2, 3, 4, 1, in flight and in a countdown", () => {
  for (let state of [start(), served({}, 0.3)]) {
    for (const level of [2, 3, 4, 1]) {
      expect(pong.calls(state)).toContain("next-level");
      const step = pong.step(state, { call: "next-level" }, 0);
      expect(step.events).toEqual([{ type: "level", level }]);
      expect(step.state).toMatchObject({ level, countdown: state.countdown });
      state = step.state;
    }
  }
});

test("P9 lives, score, time, paddle and ball carry over", () => {
  const ball = { x: 50.3, y: 12.2, vx: 0.4, vy: -0.2 };
  const kept = { lives: 4, score: [17, 0], ticks: 999, right: paddle(5), ball } as const;
  let state = scene({}, ball, kept);
  for (let i = 0; i < 4; i++) {
    state = nextLevel(state);
    expect(state).toMatchObject(kept);
  }
});

test.each([1, 2, 3, 4] as const)("P9 the key does not save a lost ball on level %i", (level) => {
  const lost = scene({ level }, { x: 77.5, y: 12.5, vx: 0.5, vy: 0 });
  expect(run(nextLevel(lost), 3).state.lives).toBe(9);
});

test.each([-0.3, 0, 0.3])("P9 a ball with vy %d is moved just clear of a new rail", (vy) => {
  for (const y of [9, 9.5, 9.99, 16, 16.99]) {
    const { ball } = nextLevel(scene({ level: 3 }, { x: 30.5, y, vx: 0.4, vy }));
    expect(Math.abs(Math.floor(ball.y) - Math.floor(y))).toBe(1);
    expect(ball).toMatchObject({ x: 30.5, vx: 0.4, vy });
  }
});

test.each([1.2, 2.5, 3.9])("P9 a ball at x %d is moved just in front of a new robot", (x) => {
  for (const vx of [-0.4, 0.4]) {
    const state = nextLevel(scene({}, { x, y: 12.5, vx, vy: 0.1 }));
    expect(Math.floor(state.ball.x)).toBe(4);
    expect(state.ball).toMatchObject({ y: 12.5, vx, vy: 0.1 });
    const later = run(state, 10);
    expect(later.state.ball.x).toBeGreaterThan(6);
    expect(has(later, "wall")).toBe(false);
  }
});

test("resigning ends the solo game, and an unknown call is refused", () => {
  expect(pong.step(start(), { call: "resign-1" }, 0).state.winner).toBe(2);
  expect(() => pong.step(start(), { call: "full-time" }, 0)).toThrow("full-time");
});
