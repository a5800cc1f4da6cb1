import type { Bot, Seat } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";
import { TICKS_PER_SECOND } from "./config.ts";
import type { PaddleInput, PongState } from "./state.ts";

/** The name of a built-in bot. */
export type BotName = "easy" | "medium" | "hard";

interface Ability {
  /** Ticks before it notices that the ball has turned. */
  readonly reaction: number;
  /** The most that it misjudges a serve by, in half paddles: beyond 1, it misses. */
  readonly error: number;
  /** How much that grows with each second of a rally, which is why every rally ends. */
  readonly tiring: number;
}

/** What a bot has in mind for one flight of the ball. */
interface Plan {
  readonly rally: number;
  readonly heading: number;
  readonly startsAt: number;
  readonly error: number;
  target: number;
}

/** A bot's random stream lasts as long as its seat in a match, so it is the key to its memory. */
const plans = new WeakMap<Random, Plan>();

function botOf(ability: Ability): Bot<PongState, PaddleInput> {
  return ({ state, seat, random }) => {
    const { ball, court, rally, ticks } = state;
    const paddle = (seat === 2 && state.left) || state.right;
    const middle = paddle.top + court.paddleHeight / 2;
    const heading = ball.vx === 0 ? 0 : ball.vx > 0 ? 1 : -1;
    let plan = plans.get(random);
    if (plan?.rally !== rally || plan.heading !== heading) {
      const worst =
        ((ability.error + (ability.tiring * state.levelTicks) / TICKS_PER_SECOND) *
          court.paddleHeight) /
        2;
      const error = (random.float() - random.float()) * worst;
      plan = { rally, heading, startsAt: ticks + ability.reaction, error, target: middle };
      plans.set(random, plan);
    }
    if (ticks >= plan.startsAt) {
      const isComing = heading === (seat === 1 ? 1 : -1);
      plan.target = isComing ? arrivalRow(state, seat) + plan.error : court.centreY;
    }
    // A dead zone of one row, or it would shiver around the target.
    if (plan.target < middle - 0.75) return "up";
    return plan.target > middle + 0.75 ? "down" : "stay";
  };
}

/** Where the ball will reach a paddle's column, off floor and ceiling but blind to hazards. */
function arrivalRow({ ball, court }: PongState, seat: Seat): number {
  const face = seat === 1 ? court.rightPaddleX : court.leftPaddleX + 1;
  const rows = court.bottom + 1 - court.top;
  const unfolded = Math.abs(ball.y - court.top + ball.vy * Math.max(0, (face - ball.x) / ball.vx));
  const folded = unfolded - 2 * rows * Math.floor(unfolded / (2 * rows));
  return court.top + (folded < rows ? folded : 2 * rows - folded);
}

/**
 * The built-in bots for versus, weakest first. They have a person's inputs, and so a person's speed.
 * Give a bot the same `random` for a whole match, and one for each seat: it remembers its plan by it.
 */
export const bots: Readonly<Record<BotName, Bot<PongState, PaddleInput>>> = {
  easy: botOf({ reaction: 26, error: 2.1, tiring: 0.08 }),
  medium: botOf({ reaction: 18, error: 1.3, tiring: 0.05 }),
  hard: botOf({ reaction: 11, error: 0.7, tiring: 0.035 }),
};
