// Ways to play the arcade, for tuning it. The people are models, and their numbers are guesses.
import type { Bot } from "@ballpark/core";
import type { ArcadeState, PaddleInput } from "@ballpark/pong";
import type { Random } from "@ballpark/rng-clock";
import { arcadeTrack } from "../src/arcade/presentation.ts";
import { type Keyboard, modelledPerson, normal, type Skill, USUAL } from "./person.ts";

type Player = Bot<ArcadeState, PaddleInput>;

export interface ArcadeSkill extends Skill {
  /** How far from the paddle's middle it means to hit, as a share of the way to the end. */
  readonly daring: number;
}

export const NEWCOMER: ArcadeSkill = { ...USUAL, foreseesGlide: true, daring: 0.3 };
export const PRACTISED: ArcadeSkill = {
  reactionTicks: 13,
  error: 0.55,
  timingMs: 25,
  foreseesGlide: true,
  daring: 0.45,
};

function towards({ right, court }: ArcadeState, y: number): PaddleInput {
  const below = y - right.top - court.paddleHeight / 2;
  return Math.abs(below) <= 0.5 ? "stay" : below < 0 ? "up" : "down";
}

/** Where the ball will arrive, off floor and ceiling but blind to hazards. */
function arrival({ ball, court }: ArcadeState, error: number): number {
  const span = court.height - 2 * court.ballRadius;
  const across = court.rightPaddleX - court.ballRadius - ball.x;
  const along =
    Math.abs(ball.y - court.ballRadius + (across * ball.vy) / ball.vx + error) % (2 * span);
  return court.ballRadius + Math.min(along, 2 * span - along);
}

/** Keeps level with the ball, with no delay, and thinks of nothing else. */
export const follower: Player = ({ state }) => towards(state, state.ball.y);

export function arcadePerson(keyboard: Keyboard, skill: ArcadeSkill): Player {
  const guess = (state: ArcadeState, random: Random): number => {
    const { ball, court, offer, right } = state;
    if (offer) {
      const isBold = skill.daring > 0.3 && state.hasShield;
      const side = offer.kinds.findIndex((kind) => ["double", "time"].includes(kind) === isBold);
      return court.pickUpYs[side] ?? court.centreY;
    }
    if (ball.vx <= 0) return court.centreY;
    const across = Math.max(0, court.rightPaddleX - ball.x);
    // As in the classic court, where a row is two of these units.
    const spread = 0.15 * Math.abs((across * ball.vy) / ball.vx) + 0.04 * across;
    const y = arrival(state, normal(random) * spread * skill.error);
    // It takes the ball on the near side of the paddle, which spares it some of the way.
    const side = y > right.top + court.paddleHeight / 2 ? -1 : 1;
    return y + (side * skill.daring * court.paddleHeight) / 2;
  };
  return modelledPerson(keyboard, skill, {
    track: arcadeTrack,
    stepsPerTick: () => 1,
    isLive: () => true,
    guess,
  });
}
