import { Match, otherSeat, type Seat } from "@ballpark/core";
import { describe, expect, test } from "vitest";
import { watchGames } from "../test/random-games.ts";
import {
  concede,
  LONG,
  paddle,
  run,
  runUntil,
  scene,
  served,
  speed,
  start,
  tick,
} from "../test/scenes.ts";
import { type PongState, pong, singularityAge } from "./mod.ts";

const versus = true;

describe.each([1, 2] as const)("seat %i", (seat) => {
  const other = otherSeat(seat);
  /** The way that a ball flies towards this seat. */
  const heading = seat === 1 ? 1 : -1;
  const scoreOf = (own: number, others: number) =>
    seat === 1 ? ([own, others] as const) : ([others, own] as const);

  /** The ball after meeting this seat's paddle, which covers rows 10 to 16, at a height. */
  function returnFrom(y: number, vy: number): PongState {
    const ball = { x: 40 + heading * 35.8, y: y - vy, vx: heading * 0.5, vy };
    return tick(scene({ versus }, ball, { left: paddle(10), right: paddle(10) })).state;
  }

  test("Versus: a miss is a point for the other side, and the next serve comes back", () => {
    const { state, events } = concede(start({ versus }), seat);
    expect(state).toMatchObject({ score: scoreOf(0, 1), lives: 10, winner: null });
    expect(events).toMatchObject([{ type: "miss", seat }]);
    for (const roll of [0.1, 0.9]) {
      expect(Math.sign(tick({ ...state, countdown: 1 }, {}, roll).state.ball.vx)).toBe(heading);
    }
  });

  test.each([
    [10, 0, false],
    [11, 0, true],
    [11, 9, true],
    [11, 10, false],
    [11, 11, false],
    [12, 10, true],
    [15, 14, false],
    [16, 14, true],
  ])("Versus: reaching %i against %i wins: %s", (own, others, wins) => {
    const { state } = concede({ ...start({ versus }), score: scoreOf(own - 1, others) }, other);
    expect(state).toMatchObject({ score: scoreOf(own, others), winner: wins ? seat : null });
  });

  test("Versus: the return angle depends only on where the ball meets the paddle", () => {
    const slopes = [10.1, 11.5, 12.5, 13.5, 14.5, 15.5, 16.9].map((y) => {
      const [falling, rising] = [returnFrom(y, 0.05).ball, returnFrom(y, -0.05).ball];
      expect([Math.sign(falling.vx), Math.sign(rising.vx)]).toEqual([-heading, -heading]);
      expect(falling.vy).toBeCloseTo(rising.vy, 9);
      return falling.vy / Math.abs(falling.vx);
    });
    for (let i = 1; i < slopes.length; i++) expect(slopes[i]).toBeGreaterThan(slopes[i - 1]!);
    expect(slopes[3]).toBeCloseTo(0, 9);
    expect(slopes[0]).toBeCloseTo(-1, 1);
    expect(slopes[6]).toBeCloseTo(1, 1);
  });

  test("Versus: a return is no point", () => {
    expect(returnFrom(13.5, 0)).toMatchObject({ score: [0, 0], rally: 1 });
  });

  test("Versus: an input moves this seat's paddle and no other", () => {
    const { left, right } = run(served({ versus }, 0.1), 10, { [`p${seat}`]: "up" }).state;
    expect([right.top, left?.top]).toEqual(scoreOf(5, 10));
  });

  test("Versus: resigning gives the other side the match", () => {
    const match = new Match(pong, { versus }, "resign");
    match.play({ call: `resign-${seat}` });
    expect(match.winner).toBe(other);
  });
});

test("Versus: the first serve goes either way, at any angle", () => {
  const quadrants = new Map<string, number>();
  for (let i = 0; i < 100; i++) {
    const { vx, vy } = served({ versus }, (i + 0.5) / 100).ball;
    const quadrant = `${Math.sign(vx)} ${Math.sign(vy)}`;
    quadrants.set(quadrant, (quadrants.get(quadrant) ?? 0) + 1);
  }
  expect([...quadrants.values()]).toEqual([25, 25, 25, 25]);
});

test("Versus: the ball speeds up through a rally, to under a cell a tick, until the point ends", () => {
  let state = scene({ versus }, { x: 40, y: 13.5, vx: 0.5, vy: 0 });
  const speeds = [0.5];
  for (let i = 0; i < 30; i++) {
    state = runUntil(state, "hit").state;
    speeds.push(speed(state.ball));
  }
  for (let i = 1; i <= 10; i++) expect(speeds[i]).toBeCloseTo(speeds[i - 1]! * 1.05, 9);
  expect(speeds.at(-1)).toBeCloseTo(0.99, 9);
  const next = runUntil(concede(state).state, "serve").state;
  expect([speed(next.ball), next.rally]).toEqual([expect.closeTo(next.court.serveSpeed, 9), 0]);
});

test("Versus: there is no level key", () => {
  const match = new Match(pong, { versus }, "key");
  expect(() => match.play({ call: "next-level" })).toThrow("cannot call");
  expect(match.state.level).toBe(1);
});

test.each([
  [1, "no hazard"],
  [2, "no hazard"],
  [3, "singularity"],
  [4, "rails"],
] as const)("Versus: level %i has two paddles and %s", (level, hazard) => {
  const from = scene({ versus, level }, { x: 30, y: 8.5, vx: 0.4, vy: 0.2 }, { levelTicks: 300 });
  const { state } = run(from, 5);
  expect(state.left).toEqual(from.right);
  expect(singularityAge(state) !== null).toBe(hazard === "singularity");
  expect(state.ball.vx !== 0.4).toBe(hazard === "singularity");
  expect(state.ball.vy < 0).toBe(hazard === "rails");
});

/** The same moment, seen in a mirror. */
function mirror(state: PongState): PongState {
  const { ball, rails, score } = state;
  const swap = (seat: Seat | "draw" | null) => (seat === 1 || seat === 2 ? otherSeat(seat) : null);
  const reverse = (rail: string) => [...rail].reverse().join("");
  return {
    ...state,
    ball: { ...ball, x: state.config.width - ball.x, vx: 0 - ball.vx },
    left: state.right,
    right: state.left!,
    rails: rails && [reverse(rails[0]), reverse(rails[1])],
    score: [score[1], score[0]],
    receiver: swap(state.receiver),
    winner: swap(state.winner),
  };
}

test("Versus: the two sides are mirror images", LONG, () => {
  let contacts = 0;
  watchGames(
    "mirror",
    300,
    () =>
      (before, { state, events }, { p1, p2 }, roll) => {
        // The toss picks a side, and so does floor() for a ball exactly between two cells.
        if (before.ball.vx === 0 ? before.receiver === null : before.ball.x % 1 === 0) return;
        if (events.length === 0 && before.ticks % 50 !== 0) return;
        const image = mirror(tick(mirror(before), { p1: p2, p2: p1 }, roll).state);
        const names = ["x", "y", "vx", "vy"] as const;
        if (names.some((name) => Math.abs(image.ball[name] - state.ball[name]) > 1e-9)) {
          throw new Error(`in the mirror the ball is ${JSON.stringify(image.ball)}`);
        }
        if (JSON.stringify({ ...image, ball: state.ball }) !== JSON.stringify(state)) {
          throw new Error(`in the mirror the state is ${JSON.stringify(image)}`);
        }
        contacts += events.length;
      },
    { versus },
  );
  expect(contacts).toBeGreaterThan(2000);
});
