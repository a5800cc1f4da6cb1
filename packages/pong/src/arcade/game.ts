import type { Game, Inputs, Seat, Step } from "@ballpark/core";
import { TICKS_PER_SECOND } from "../config.ts";
import type { PaddleInput } from "../state.ts";
import { ARCADE_COURT as COURT } from "./court.ts";
import { fly } from "./flight.ts";
import { moveRobot } from "./hazards.ts";
import { heading, placeOn } from "./motion.ts";
import { observe } from "./observe.ts";
import { earn } from "./scoring.ts";
import {
  beginStage,
  CARD_TICKS,
  refill,
  resizePaddle,
  START_CLOCK,
  secondsFor,
  speedOf,
  stageOf,
} from "./stages.ts";
import type { ArcadeConfig, ArcadeEvent, ArcadeState, Events, Run } from "./state.ts";
import { parseConfig } from "./state.ts";

const INPUTS: readonly PaddleInput[] = ["stay", "up", "down"];
const ALONE: readonly Seat[] = [1];
const LIVES = 3;
const POINTS_A_STAGE = 50;
const HURRY_AT = 10 * TICKS_PER_SECOND;
/** The pick-ups arrive just before the card goes. */
const OFFER_SPEED = (COURT.rightPaddleX - COURT.clearFromX) / (CARD_TICKS - 10);

/** The rules of Pong's arcade run, one step a tick, for one player. The referee's one call is `resign-1`. */
export const arcade: Game<ArcadeConfig, ArcadeState, PaddleInput, ArcadeEvent> = {
  id: "pong-arcade",
  rulesVersion: 1,
  realTime: true,
  stepsPerSecond: TICKS_PER_SECOND,
  parseConfig,
  start,
  seats: ({ winner }) => (winner ? [] : ALONE),
  legal: ({ winner }, seat) => (winner || seat !== 1 ? [] : INPUTS),
  calls: ({ winner }) => (winner ? [] : ["resign-1"]),
  needsRoll: ({ course, card, countdown }, { call }) =>
    call === undefined && (course === 0 || (card === 0 && countdown === 1)),
  step,
  winner: ({ winner }) => winner,
  score: ({ score }) => score,
  fingerprint: ({ ball, right, left, rails, stage, done, clock, lives, score, winner }) => [
    [ball.x, ball.y, ball.vx, ball.vy, right.top, left?.top ?? null],
    [rails, stage.number, done, clock, lives, score, winner],
  ],
  inputs: INPUTS,
  observe,
  bounds: [-1, 1],
};

function start(config: ArcadeConfig): ArcadeState {
  const run: Run = {
    config,
    court: { ...COURT, paddleHeight: 0 },
    course: 0,
    stage: stageOf(1),
    done: 0,
    card: 0,
    countdown: 0,
    ticks: 0,
    clock: START_CLOCK,
    lives: LIVES,
    score: [0, 0],
    rally: 0,
    bestRally: 0,
    multiplier: 1,
    returns: 0,
    ball: { x: 0, y: 0, vx: 0, vy: 0 },
    right: { top: COURT.centreY },
    left: null,
    target: null,
    rails: null,
    singularity: null,
    offer: null,
    pickUp: null,
    hasShield: false,
    ending: null,
    winner: null,
  };
  beginStage(run, 1, []);
  return run;
}

function step(
  state: ArcadeState,
  { p1, call }: Inputs<PaddleInput>,
  roll: number,
): Step<ArcadeState, ArcadeEvent> {
  const run: Run = { ...state };
  const events: Events = [];
  if (call !== undefined) {
    finish(run, "resignation", events);
    return { state: run, events };
  }
  if (run.course === 0) run.course = 1 + Math.floor(roll * 0x7fff_ffff);
  movePaddle(run, p1);
  if (run.card > 0) showCard(run, events);
  else if (run.countdown > 0) countDown(run, roll, events);
  else play(run, events);
  return { state: run, events };
}

/** A2: a unit a tick, at any moment. */
function movePaddle(run: Run, input: PaddleInput | undefined): void {
  if (input !== "up" && input !== "down") return;
  const top = run.right.top + (input === "up" ? -1 : 1);
  if (top >= 0 && top <= COURT.height - run.court.paddleHeight) run.right = { top };
}

function showCard(run: Run, events: Events): void {
  const { offer } = run;
  run.card--;
  if (!offer) return;
  const x = offer.x + OFFER_SPEED;
  run.offer = x < COURT.rightPaddleX ? { kinds: offer.kinds, x } : null;
  if (run.offer) return;
  // Any part of a pick-up will do, so the paddle need only be on its side of the court.
  const { paddleHeight } = run.court;
  const kind = offer.kinds.find(
    (_, side) =>
      Math.abs(placeOn(run.right.top - 2, paddleHeight + 4, COURT.pickUpYs[side] as number)) <= 1,
  );
  if (!kind) return;
  run.pickUp = kind;
  run.hasShield ||= kind === "shield";
  if (kind === "time") run.clock += Math.min(20, secondsFor(run.stage.number)) * TICKS_PER_SECOND;
  resizePaddle(run);
  events.push({ type: "pick-up", kind });
}

function countDown(run: Run, roll: number, events: Events): void {
  run.countdown--;
  moveRobot(run);
  if (run.countdown > 0) return;
  const spread = run.stage.number === 1 ? 0.1 : 0.4;
  run.ball = heading(run.ball, 1, spread * (2 * roll - 1), speedOf(run));
  events.push({ type: "serve" });
}

function play(run: Run, events: Events): void {
  run.ticks++;
  run.clock--;
  moveRobot(run);
  fly(run, events);
  if (run.clock === HURRY_AT) events.push({ type: "hurry" });
  if (run.lives === 0) finish(run, "lives", events);
  else if (run.done >= run.stage.need) clearStage(run, events);
  else if (run.clock === 0) finish(run, "time", events);
}

function clearStage(run: Run, events: Events): void {
  const { number } = run.stage;
  const seconds = refill(run);
  events.push({ type: "clear", points: earn(run, POINTS_A_STAGE * number), seconds });
  if (run.clock === 0) finish(run, "time", events);
  else beginStage(run, number + 1, events);
}

function finish(run: Run, ending: ArcadeState["ending"], events: Events): void {
  run.ending = ending;
  run.winner = 2;
  events.push({ type: "end" });
}
