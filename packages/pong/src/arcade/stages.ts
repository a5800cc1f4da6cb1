import type { Pair } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { TICKS_PER_SECOND } from "../config.ts";
import { ARCADE_COURT as COURT, TOP_SPEED } from "./court.ts";
import type { ArcadeStage, Events, PickUp, Run } from "./state.ts";

export const CARD_TICKS = 150;
const COUNTDOWN_TICKS = 45;
export const START_CLOCK = 90 * TICKS_PER_SECOND;
const FULL_CLOCK = 120 * TICKS_PER_SECOND;
const FIRST_SPEED = 0.6;
const STAGES_TO_HALF_WAY = 15;

/** R is a robot, = rails and S a singularity. The first four come once, and the mixtures in turn (A8). */
const OPENING = ["", "R", "=", "S"];
const MIXTURES = ["R=", "=S", "RS", "R=S"];

export function stageOf(number: number): ArcadeStage {
  const parts = OPENING[number - 1] ?? (MIXTURES[(number - 1) % MIXTURES.length] as string);
  const [hasRobot, hasRails, hasSingularity] = [..."R=S"].map((part) => parts.includes(part)) as [
    boolean,
    boolean,
    boolean,
  ];
  const laps = Math.floor((number - 1) / MIXTURES.length);
  const pieces = { number, hasRobot, hasRails, hasSingularity };
  if (hasRobot) return { ...pieces, goal: "goals", need: Math.min(4, 2 + Math.floor(laps / 4)) };
  if (hasRails) return { ...pieces, goal: "pieces", need: Math.min(8, 5 + laps) };
  return { ...pieces, goal: "returns", need: 6 };
}

/** A6: it rises with every stage and every return, and never reaches the top by stages alone. */
export function speedOf({
  stage,
  returns,
  pickUp,
}: Pick<Run, "stage" | "returns" | "pickUp">): number {
  const toGain = (TOP_SPEED - FIRST_SPEED) / (1 + (stage.number - 1) / STAGES_TO_HALF_WAY);
  const base = TOP_SPEED - toGain;
  const speed = base * (1 + 0.015 * Math.min(10, returns)) * (pickUp === "slow" ? 0.8 : 1);
  return Math.min(TOP_SPEED, speed);
}

/** A4: the seconds that a stage brings. They dwindle to none, so every run ends. */
export function secondsFor(number: number): number {
  return Math.max(0, 42 - number);
}

/** Fills the clock for a cleared stage, and returns the whole seconds that it had room for. */
export function refill(run: Run): number {
  const room = Math.max(0, Math.floor((FULL_CLOCK - run.clock) / TICKS_PER_SECOND));
  const seconds = Math.min(room, secondsFor(run.stage.number));
  run.clock += seconds * TICKS_PER_SECOND;
  return seconds;
}

/** Keeps the paddle's middle where it is, as far as the court allows. */
export function resizePaddle(run: Run): void {
  const change = run.pickUp === "wide" ? 4 : run.pickUp === "double" ? -2 : 0;
  const height = Math.max(8, 16 - Math.floor((run.stage.number - 1) / 2)) + change;
  const top = run.right.top + Math.floor((run.court.paddleHeight - height) / 2);
  run.court = { ...COURT, paddleHeight: height };
  run.right = { top: Math.max(0, Math.min(COURT.height - height, top)) };
}

/** Sets a stage up behind its card, so that every hazard is seen before it acts (A9). */
export function beginStage(run: Run, number: number, events: Events): void {
  const random = new Random(run.course, number);
  const stage = stageOf(number);
  const rail = "=".repeat(COURT.railPieces);
  run.stage = stage;
  run.done = 0;
  run.card = CARD_TICKS;
  run.pickUp = null;
  run.left = stage.hasRobot
    ? { top: COURT.centreY - COURT.robotHeight / 2, isCharged: false }
    : null;
  run.target = stage.hasRobot ? null : { top: random.pick([2, 28]) };
  run.rails = stage.hasRails ? [rail, rail] : null;
  const [x, y] = [random.int(24, 32), stage.hasRails ? COURT.centreY : random.int(12, 28)];
  run.singularity = stage.hasSingularity ? { x, y, phase: "asleep", isGrazed: false } : null;
  run.offer = number > 1 ? { kinds: offerFor(number, random), x: COURT.clearFromX } : null;
  resizePaddle(run);
  awaitServe(run);
  events.push({ type: "stage", number });
}

export function awaitServe(run: Run): void {
  run.ball = { x: 8, y: COURT.centreY, vx: 0, vy: 0 };
  run.countdown = COUNTDOWN_TICKS;
  run.returns = 0;
  if (run.left) run.left = { top: run.left.top, isCharged: false };
}

/** One that keeps a run alive, and one that makes more of it. */
function offerFor(number: number, random: Random): Pair<PickUp> {
  const safe = random.pick<PickUp>(["wide", "slow", "shield"]);
  const bold = secondsFor(number) > 0 && random.float() < 0.3 ? "time" : "double";
  return random.float() < 0.5 ? [safe, bold] : [bold, safe];
}
