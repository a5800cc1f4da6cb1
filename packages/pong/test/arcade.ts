import { arcade } from "../src/arcade/game.ts";
import { beginStage } from "../src/arcade/stages.ts";

/** A run at the start of a stage, with its card up. */
export function atCard(number, changes = {}) {
  const run = { ...arcade.start({ day: 0 }), course: 1, ...changes };
  beginStage(run, number, []);
  return run;
}

/** A stage in play. The paddle of stage 1 covers 12 to 28. */
export function inPlay(number, ball, changes = {}) {
  return { ...atCard(number), card: 0, countdown: 0, offer: null, ball, ...changes };
}

export function tick(state, p1 = "stay") {
  return arcade.step(state, { p1 }, 0.5);
}

/** Plays until an event of the type. Returns that tick, and the types of all events on the way. */
export function until(from, type, steer = () => "stay") {
  const seen = [];
  for (let state = from, ticks = 1; state.winner === null; ticks++) {
    const step = tick(state, steer(state));
    state = step.state;
    seen.push(...step.events.map((event) => event.type));
    const event = step.events.find((event) => event.type === type);
    if (event) return { state, event, ticks, seen };
  }
  throw new Error(`the run ended with no ${type}, after ${seen.join(", ")}`);
}

/** A flat ball that reaches the paddle on the next tick. */
export const arriving = (y) => ({ x: 75.5, y, vx: 1, vy: 0 });
export const speed = ({ ball }) => Math.hypot(ball.vx, ball.vy);
export const slope = ({ ball }) => ball.vy / Math.abs(ball.vx);
