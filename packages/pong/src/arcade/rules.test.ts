// A test's name starts with the number of the rule in docs/arcade.md that it checks.
import { Match, playOut } from "@ballpark/core";
import { checkPlayouts } from "@ballpark/core/testing";
import { expect, test } from "vitest";
import { arriving, atCard, inPlay, slope, speed, tick, until } from "../../test/arcade.ts";
import { arcadeBots, towards } from "./bots.ts";
import { arcade } from "./game.ts";
import { heightAt } from "./motion.ts";
import { speedOf, stageOf } from "./stages.ts";

const STAGES = Array.from({ length: 60 }, (_, index) => index + 1);
const pickUpAt = (side) => (state) => towards(state, state.court.pickUpYs[side]);

test("the arcade keeps the Game contract", { timeout: 60_000 }, () => {
  const totals = checkPlayouts(arcade, { config: () => ({}), matches: 6, maxSteps: 2500 });
  expect(totals.finished).toBeGreaterThan(0);
});

test("A1: the court is 80 by 40, and no option changes it", () => {
  expect(new Match(arcade, {}, "a").state.court).toMatchObject({ width: 80, height: 40 });
  expect(Object.keys(arcade.parseConfig({}))).toEqual(["day"]);
});

test("A2: the paddle moves a unit a tick, during a card too, and stays on the court", () => {
  let state = atCard(1);
  expect(tick(state, "up").state.right.top).toBe(state.right.top - 1);
  for (let i = 0; i < 50; i++) state = tick(state, "down").state;
  expect(state.right.top + state.court.paddleHeight).toBe(40);
});

test("A2: it shrinks from 16 to 8", () => {
  const heights = [1, 2, 3, 15, 17, 60].map((number) => atCard(number).court.paddleHeight);
  expect(heights).toEqual([16, 16, 15, 9, 8, 8]);
});

test("A3: a miss costs a life and the multiplier, and the third ends the run", () => {
  const missing = inPlay(1, arriving(2), { rally: 9, multiplier: 3, done: 2 });
  const { state } = until(missing, "miss");
  expect(state).toMatchObject({ lives: 2, rally: 0, multiplier: 1, done: 2, winner: null });
  expect(until(state, "serve").ticks).toBe(45);
  expect(until({ ...missing, lives: 1 }, "miss").state).toMatchObject({ ending: "lives" });
});

test("A4: the clock starts at 90 s, runs only in play, and ends the run", () => {
  const { state } = until(atCard(1), "serve");
  expect(state.clock).toBe(90 * 60);
  expect(until({ ...state, clock: 20 }, "end")).toMatchObject({
    ticks: 20,
    state: { ending: "time" },
  });
});

test.each([
  [1, 600, 600 + 41 * 60],
  [1, 7080, 7200],
  [1, 8000, 8000],
  [41, 600, 660],
  [42, 600, 600],
])("A4: clearing stage %i with %i ticks left leaves %i", (number, clock, left) => {
  const done = stageOf(number).need;
  const state = inPlay(number, { x: 60, y: 20, vx: 1, vy: 0 }, { done, clock: clock + 1 });
  const step = tick(state);
  expect(step.state.clock).toBe(left);
  expect(step.events.find(({ type }) => type === "clear").seconds).toBe((left - clock) / 60);
});

test("A5: a return is flat from the middle, steepest from an end, and flat from a corner", () => {
  const slopeFrom = (y, changes) => slope(tick(inPlay(1, arriving(y), changes)).state);
  expect(slopeFrom(20)).toBe(0);
  expect(slopeFrom(24.5)).toBeCloseTo(0.55);
  expect(slopeFrom(11)).toBeCloseTo(-1.1);
  expect(slopeFrom(2, { right: { top: 0 } })).toBe(0);
});

test("A6: the ball is as fast at every slope", () => {
  const speeds = [20, 15, 29].map((y) => speed(tick(inPlay(1, arriving(y))).state));
  for (const each of speeds) expect(each).toBeCloseTo(0.6 * 1.015, 12);
});

test("A6: every stage is faster than the last, and ten returns add 15%", () => {
  const at = (number, returns = 0) => speedOf({ stage: stageOf(number), returns, pickUp: null });
  for (const number of STAGES) expect(at(number + 1)).toBeGreaterThan(at(number));
  expect([at(1), at(16), at(1, 10), at(1, 30), at(900, 10)]).toEqual(
    [0.6, 1.175, 0.69, 0.69, 1.75].map((each) => expect.closeTo(each)),
  );
});

test("A7: every fourth return raises the multiplier, up to 8", () => {
  const after = (rally) => tick(inPlay(1, arriving(20), { rally })).state.multiplier;
  expect([2, 3, 27, 99].map(after)).toEqual([1, 2, 8, 8]);
});

test("A7: the edge pays three times, and the multiplier counts for everything", () => {
  const points = (y, changes) => tick(inPlay(1, arriving(y), changes)).state.score[0];
  expect([points(20), points(27), points(27, { rally: 8 })]).toEqual([10, 30, 90]);
  expect(points(20, { rally: 8, done: 5 })).toBe(3 * (10 + 50));
});

test("A8: four stages bring a piece each, and then mixtures come in turn", () => {
  const parts = ({ hasRobot, hasRails, hasSingularity, need, goal }) =>
    `${hasRobot ? "R" : ""}${hasRails ? "=" : ""}${hasSingularity ? "S" : ""} ${need} ${goal}`;
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 17, 1000].map(stageOf).map(parts)).toEqual([
    ...[" 6 returns", "R 2 goals", "= 5 pieces", "S 6 returns"],
    ...["R= 2 goals", "=S 6 pieces", "RS 2 goals", "R=S 2 goals"],
    ...["R= 2 goals", "=S 8 pieces", "R= 3 goals", "R=S 4 goals"],
  ]);
});

test("A9: a stage stands complete behind its card for 2.5 s, and the serve follows", () => {
  const card = atCard(8);
  const { state, ticks } = until(card, "serve");
  expect(ticks).toBe(150 + 45);
  expect(card.rails).toEqual(state.rails);
  expect(card.singularity).toEqual(state.singularity);
  expect(state.ball.vx).toBeGreaterThan(0);
});

test.each([0, 0.999])(
  "A9: in stage 1 a serve comes to a paddle in the middle, at a roll of %d",
  (roll) => {
    const { state } = arcade.step({ ...atCard(1), card: 0, countdown: 1 }, { p1: "stay" }, roll);
    expect(until(state, "edge").seen).not.toContain("miss");
  },
);

test("A10: the robot returns a flat ball, and one at an angle beats it", () => {
  expect(until(inPlay(2, arriving(20)), "robot").seen).not.toContain("goal");
  const { event, seen, state } = until(inPlay(2, arriving(25)), "goal");
  expect(seen).not.toContain("robot");
  expect([event.points, state.done]).toEqual([150, 1]);
});

test("A10: from stage 5 it glows after every third return, and then smashes", () => {
  const third = (number) => tick(inPlay(number, arriving(20), { returns: 2 })).state;
  expect(third(2).left.isCharged).toBe(false);
  expect(third(5).left.isCharged).toBe(true);
  expect(speed(until(third(5), "smash").state)).toBeCloseTo(1.3 * speed(third(5)));
});

test("A11: a piece of rail turns the ball back once, and then is a hole", () => {
  const ball = { x: 19, y: 13.2, vx: -0.5, vy: -0.5 };
  const { state, events } = tick(inPlay(3, ball));
  expect(state).toMatchObject({ rails: ["= ======", "========"], done: 1, ball: { vy: 0.5 } });
  expect(events).toMatchObject([{ type: "piece", points: 25 }]);
  expect(tick({ ...state, ball }).state.ball.vy).toBe(-0.5);
});

test.each([0, 59, 60, 61, 200, 479])(
  "A12: a singularity warns for a second before it pulls, in a stage begun at tick %i",
  (ticks) => {
    const resting = { x: 60, y: 20, vx: 1e-6, vy: 0 };
    let { state } = until(inPlay(4, resting, { ticks }), "waking");
    const phases = Array.from({ length: 60 }, () => {
      state = tick(state).state;
      return state.singularity.phase;
    });
    expect(phases.indexOf("pulling")).toBe(59);
  },
);

test("A12: it bends the ball at the same speed, and pays once for a close pass", () => {
  const passing = (phase, ticks) =>
    inPlay(
      4,
      { x: 42, y: 16, vx: -1, vy: 0 },
      { ticks, singularity: { x: 28, y: 20, phase, isGrazed: false } },
    );
  expect(tick(passing("asleep", 0)).state.ball.vy).toBe(0);
  const { state, seen } = until(passing("pulling", 130), "graze");
  expect(state.ball.vy).toBeGreaterThan(0);
  expect(speed(state)).toBeCloseTo(1, 12);
  expect([...seen, ...until(state, "wall").seen].filter((type) => type === "graze")).toHaveLength(
    1,
  );
});

test("A13: from stage 2 a safe and a bold pick-up come, and a paddle cannot have both", () => {
  expect(atCard(1).offer).toBeNull();
  for (const number of STAGES.slice(1)) {
    const card = atCard(number);
    expect(card.offer.kinds.filter((kind) => ["double", "time"].includes(kind))).toHaveLength(1);
    for (const side of [0, 1])
      expect(until(card, "serve", pickUpAt(side)).state.pickUp).toBe(card.offer.kinds[side]);
  }
});

test("A13: each pick-up does what it says, for one stage", () => {
  const caught = (kind) => {
    const card = { ...atCard(2), clock: 7200, offer: { kinds: [kind, kind], x: 46 } };
    return until(card, "serve", pickUpAt(0)).state;
  };
  expect(caught("wide").court.paddleHeight).toBe(20);
  expect(speed(caught("slow"))).toBeCloseTo(0.8 * speed(caught("wide")));
  expect(caught("time").clock).toBe(7200 + 20 * 60);
  const double = caught("double");
  expect(double.court.paddleHeight).toBe(14);
  expect(tick({ ...double, ball: arriving(7) }).state.score[0]).toBe(20);
  expect(tick({ ...double, done: 2 }).state).toMatchObject({
    pickUp: null,
    court: { paddleHeight: 15 },
  });
  expect(tick({ ...caught("shield"), done: 2 }).state.hasShield).toBe(true);
});

test("A13: a shield takes one miss, and keeps the rally", () => {
  const { state } = until(inPlay(1, arriving(2), { hasShield: true, rally: 5 }), "shield");
  expect(state).toMatchObject({ hasShield: false, lives: 3, rally: 5 });
});

test("A14: the wall's target pays, and moves to the other end", () => {
  const { event, state } = until(
    inPlay(1, { x: 5, y: 6, vx: -1, vy: 0 }, { target: { top: 2 } }),
    "target",
  );
  expect([event.points, state.target.top]).toEqual([100, 28]);
  expect(slope(state)).toBeCloseTo(0.2);
});

test("A15: a seed lays out the same stages however it is played", () => {
  const layouts = (bot, seed) => {
    const match = new Match(arcade, {}, seed);
    const seen = [];
    match.watch({
      onStep: (_, { state: { offer, singularity, target }, events }) => {
        if (events.some(({ type }) => type === "stage")) seen.push({ offer, singularity, target });
      },
    });
    playOut(match, [bot, bot], { maxSteps: 15_000 });
    expect(seen.length).toBeGreaterThan(6);
    return seen.slice(0, 6);
  };
  expect(layouts(arcadeBots.hard, "a")).toEqual(layouts(arcadeBots.medium, "a"));
  expect(layouts(arcadeBots.hard, "a")).not.toEqual(layouts(arcadeBots.hard, "b"));
});

test("A16: resigning ends a run with its score", () => {
  const state = inPlay(1, arriving(20), { score: [70, 0] });
  expect(arcade.step(state, { call: "resign-1" }, 0).state).toMatchObject({
    ending: "resignation",
    score: [70, 0],
  });
});

/** Waits in the middle until the ball has left the hazards, so it foresees nothing. */
function react(state, aim = 0) {
  const { ball, court } = state;
  const isClear = ball.vx > 0 && ball.x >= court.clearFromX;
  return towards(state, isClear ? heightAt(ball, 76) + aim : court.centreY);
}

test("A17: the shortest paddle returns any ball at top speed from the middle", () => {
  const court = { ...atCard(1).court, paddleHeight: 6 };
  for (let y = 1; y <= 39; y += 0.5)
    for (let tenths = -11; tenths <= 11; tenths++) {
      const vx = 1.75 / Math.hypot(1, tenths / 10);
      const ball = { x: court.clearFromX + vx, y, vx, vy: (vx * tenths) / 10 };
      let state = inPlay(1, ball, { court, right: { top: 17 } });
      while (state.ball.vx > 0) state = tick(state, react(state)).state;
      expect(state.rally, `from ${y} at ${tenths / 10}`).toBe(1);
    }
});

test("A17: perfect reactions lose no life on any stage", { timeout: 60_000 }, () => {
  for (const number of STAGES)
    for (const course of [1, 2, 3]) {
      let state = { ...atCard(number, { course }), clock: 1500 };
      while (state.winner === null && state.stage.number === number) {
        const side = Math.max(0, state.offer?.kinds.indexOf("double") ?? 0);
        const aim = (state.rally % 3) - 1;
        state = tick(state, state.offer ? pickUpAt(side)(state) : react(state, 2 * aim)).state;
      }
      expect(state.lives, `stage ${number} of course ${course}`).toBe(3);
      expect(state.bestRally).toBeGreaterThan(0);
    }
});
