import type { Bot } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";
import type { BotName } from "../bots.ts";
import type { PaddleInput } from "../state.ts";
import { heightAt } from "./motion.ts";
import type { ArcadeState } from "./state.ts";

interface Ability {
  /** Ticks between two looks at the ball. */
  readonly glance: number;
  /** The most that it misjudges by, in units. */
  readonly error: number;
  /** How far from the paddle's middle it means to hit, as a share of the way to the end. */
  readonly daring: number;
}

/** What a bot has in mind for one flight. Its random stream is the key to its memory. */
const plans = new WeakMap<Random, { rally: number; offset: number; target: number }>();

/** The input that takes the paddle's middle to a height. */
export function towards({ right, court }: ArcadeState, y: number): PaddleInput {
  const below = y - right.top - court.paddleHeight / 2;
  if (Math.abs(below) <= 0.5) return "stay";
  return below < 0 ? "up" : "down";
}

function botOf({ glance, error, daring }: Ability): Bot<ArcadeState, PaddleInput> {
  return ({ state, random }) => {
    const { ball, court, offer, rally, ticks } = state;
    if (offer) {
      const wanted = offer.kinds.findIndex(
        (kind) => (kind === "double" || kind === "time") === daring > 0.5,
      );
      return towards(state, court.pickUpYs[wanted] ?? court.centreY);
    }
    let plan = plans.get(random);
    if (plan?.rally !== rally || ball.vx === 0) {
      const aim = (random.pick([-1, 1]) * daring * court.paddleHeight) / 2;
      plan = {
        rally,
        offset: aim + (random.float() - random.float()) * error,
        target: court.centreY,
      };
      plans.set(random, plan);
    }
    if (ball.vx > 0 && ticks % glance === 0)
      plan.target = heightAt(ball, court.rightPaddleX - court.ballRadius) + plan.offset;
    return towards(state, plan.target);
  };
}

/**
 * Bots for the arcade, weakest first. Give one the same `random` for a whole run: it remembers its plan
 * by it.
 */
export const arcadeBots: Readonly<Record<BotName, Bot<ArcadeState, PaddleInput>>> = {
  easy: botOf({ glance: 26, error: 9, daring: 0.2 }),
  medium: botOf({ glance: 18, error: 5.5, daring: 0.45 }),
  hard: botOf({ glance: 10, error: 2.2, daring: 0.7 }),
};
