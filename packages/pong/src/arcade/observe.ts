// A run as numbers for a learner: what is on the screen, and nothing of the stages to come.
import { TICKS_PER_SECOND } from "../config.ts";
import { bounded, railParts } from "../observe.ts";
import { ARCADE_COURT as COURT, TOP_SPEED } from "./court.ts";
import { CARD_TICKS } from "./stages.ts";
import type { ArcadeState, PickUp } from "./state.ts";

const PICK_UPS: readonly PickUp[] = ["wide", "slow", "double", "shield", "time"];
const PULLS = { asleep: 0, waking: 0.5, pulling: 1 };

const xOf = (x: number): number => (2 * x) / COURT.width - 1;
const yOf = (y: number): number => y / COURT.centreY - 1;

export function observe(run: ArcadeState): number[] {
  const { ball, court, stage, left, target, singularity, offer, rails } = run;
  return bounded([
    xOf(ball.x),
    yOf(ball.y),
    ball.vx / TOP_SPEED,
    ball.vy / TOP_SPEED,
    yOf(run.right.top + court.paddleHeight / 2),
    court.paddleHeight / COURT.height,
    run.clock / (120 * TICKS_PER_SECOND),
    run.lives / 3,
    stage.number / 20,
    run.done / stage.need,
    run.multiplier / 10,
    run.card / CARD_TICKS,
    run.hasShield ? 1 : 0,
    ...(left ? [1, yOf(left.top + COURT.robotHeight / 2), left.isCharged ? 1 : 0] : [0, 0, 0]),
    ...(target ? [1, yOf(target.top + COURT.targetHeight / 2)] : [0, 0]),
    ...(singularity
      ? [1, xOf(singularity.x), yOf(singularity.y), PULLS[singularity.phase]]
      : [0, 0, 0, 0]),
    ...railParts(rails?.[0], 1),
    ...railParts(rails?.[1], 1),
    ...(offer ? [1, xOf(offer.x)] : [0, 0]),
    ...PICK_UPS.map((kind) => (kind === offer?.kinds[0] ? 1 : 0)),
    ...PICK_UPS.map((kind) => (kind === offer?.kinds[1] ? 1 : 0)),
  ]);
}
