import { expect, test } from "vitest";
import { type Watcher, watchGames } from "../test/random-games.ts";
import { LONG } from "../test/scenes.ts";
import { type Paddle, type PongState, singularityAge } from "./mod.ts";

const { abs, floor, max, min, sqrt } = Math;
const ROUNDING = 1e-9;

function check(holds: boolean, breach: string): void {
  if (!holds) throw new Error(breach);
}

function isInRail({ rails, court }: PongState, x: number, y: number): boolean {
  return rails?.[court.railRows.indexOf(y)]?.[x - court.railStart] === "=";
}

/** What must be true of every state. */
function watchPlaces({ config: { width, height, versus } }: PongState): Watcher {
  const tall = min(7, floor((height - 3 - 1) / 2));
  const fits = (paddle: Paddle | null) =>
    !paddle || (Number.isInteger(paddle.top) && paddle.top >= 3 && paddle.top + tall < height);
  const covers = (paddle: Paddle | null, y: number) =>
    paddle !== null && y >= paddle.top && y < paddle.top + tall;
  return (before, { state }) => {
    const { ball, left, right } = state;
    const x = floor(ball.x);
    const y = floor(ball.y);
    check(x >= 1 && x <= width - 2 && y >= 3 && y <= height - 2, "P10 the ball is out of bounds");
    check(fits(left) && fits(right), "P12 a paddle is not wholly inside the court");
    check(x !== width - 4 || !covers(right, y), "P13 the ball is inside the right paddle");
    check(x !== 3 || !covers(left, y), "P13 the ball is inside the left paddle");
    check(!isInRail(state, x, y), "P11 the ball is inside a rail");
    check(!state.rails || !isInRail(before, x, y), "P11 the ball broke into a rail");
    check(!Object.is(ball.vx, -0) && !Object.is(ball.vy, -0), "−0 does not survive JSON");
    if (versus) return;
    check((left !== null) === state.level > 1, "P14 P15 the robot is on the wrong level");
    if (!left) return;
    check(x > 3, "P15 the ball got past the robot");
    const top = max(3, min(height - 1 - tall, y - floor(tall / 2)));
    check(left.top === top, "P15 the robot is not on the ball's row");
  };
}

/** What must be true of every move. */
function watchMoves(): Watcher {
  return (before, { state, events }, { call }) => {
    const [from, to] = [before.ball, state.ball];
    if (call) {
      check(to.vx === from.vx && to.vy === from.vy, "P9 the level key turned the ball");
      check(to.x === from.x || (from.x < 4 && floor(to.x) === 4), "P9 the ball was moved across");
      check(abs(floor(to.y) - floor(from.y)) <= 1, "P9 the ball was moved too far");
      return;
    }
    check(state.level === before.level, "P9 the level changed by itself");
    check(abs(state.right.top - before.right.top) <= 1, "P12 the paddle jumped");
    if (events.some(({ type }) => type === "miss")) return;
    const cells = max(abs(floor(to.x) - floor(from.x)), abs(floor(to.y) - floor(from.y)));
    check(cells <= 1, "P11 the ball skipped a cell");
    const distance = max(abs(to.x - from.x), abs(to.y - from.y));
    check(distance <= 1 + ROUNDING, "P11 the ball moved more than a cell's length");
  };
}

/** Points and lives follow from what the ball did. */
function watchScore({ config: { versus, width } }: PongState): Watcher {
  let hasScored = false;
  return (before, { state, events }) => {
    const misses = events.filter(({ type }) => type === "miss").length;
    const points = state.score[0] + state.score[1] - before.score[0] - before.score[1];
    check(!misses || before.ball.x >= width - 2 || (versus && before.ball.x < 2), "P7 false miss");
    check(state.lives === before.lives - (versus ? 0 : misses), "P7 lives do not follow misses");
    if (versus) return check(points === misses, "Versus: points do not follow misses");
    if (before.ball.vx <= 0) hasScored = false;
    if (points !== 0) {
      check(points === 1 && !hasScored, "P8 one approach scored twice");
      check(abs(floor(before.ball.x) - (width - 4)) <= 1, "P8 a point far from the paddle");
      hasScored = true;
    }
    check(hasScored || before.ball.vx <= 0 || state.ball.vx >= 0, "P8 a return did not score");
  };
}

/** The ball gets from one end to the other, in good time. */
function watchProgress({ config: { width }, court: { serveSpeed } }: PongState): Watcher {
  let ticks = 0;
  let from = width / 2;
  let stillFor = 0;
  return (before, { state: { ball } }, { call }) => {
    if (call) return;
    if (ball.vx * before.ball.vx <= 0) {
      const isAtAnEnd = before.ball.x < 5 || before.ball.x > width - 5;
      check(before.ball.vx === 0 || isAtAnEnd, "P17 the ball turned round in mid-court");
      [ticks, from, stillFor] = [0, ball.x, 0];
    } else {
      ticks++;
      stillFor = ball.x === before.ball.x ? stillFor + 1 : 0;
    }
    if (ball.vx === 0) return;
    check(stillFor <= 2, "P13 the ball is stuck");
    check(abs(ball.vy) <= abs(ball.vx), "P17 the ball is steeper than 45°");
    const speed = sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
    check(speed > serveSpeed - ROUNDING, "P17 the ball is slower than a serve");
    const allowed = (2 * max(20, abs(ball.x - from))) / serveSpeed;
    check(ticks <= allowed, "P17 a crossing takes more than twice as long as a level one");
  };
}

test("P7 to P15 and P17 hold on every step of thousands of random games", LONG, () => {
  const seen = { hit: 0, miss: 0, rail: 0, level: 0, end: 0, tip: 0, push: 0, pull: 0 };
  watchGames("invariants", 2000, (first) => {
    const watchers = [watchPlaces, watchMoves, watchScore, watchProgress].map((w) => w(first));
    return (before, step, inputs, roll) => {
      for (const watcher of watchers) watcher(before, step, inputs, roll);
      if (singularityAge(step.state) === 0) seen.pull++;
      for (const event of step.events) {
        if (event.type !== "serve" && event.type !== "wall") seen[event.type]++;
        if (event.type !== "hit") continue;
        if (step.state.ball.vx === before.ball.vx) seen.tip++;
        if (event.x === floor(before.ball.x) && event.y === floor(before.ball.y)) seen.push++;
      }
    };
  });
  // The games prove little unless they get into the awkward spots.
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(100);
});
