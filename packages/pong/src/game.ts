import {
  type Game,
  type Inputs,
  ofSeat,
  otherSeat,
  type Pair,
  type Seat,
  type Step,
  withSeat,
} from "@ballpark/core";
import { aim } from "./ball.ts";
import { type Level, type PongConfig, parseConfig, TICKS_PER_SECOND } from "./config.ts";
import { courtFor } from "./court.ts";
import { fly, followBall } from "./flight.ts";
import { observe } from "./observe.ts";
import { movePaddle, paddleAt } from "./paddle.ts";
import { isRail, leaveRow, wholeRails } from "./rails.ts";
import { type Draft, draftOf, type PaddleInput, type PongEvent, type PongState } from "./state.ts";

const INPUTS: readonly PaddleInput[] = ["stay", "up", "down"];
const SOLO: readonly Seat[] = [1];
const BOTH: readonly Seat[] = [1, 2];
const POINTS_TO_WIN = 11;

/**
 * The rules of Pong, one step a tick. The referee's calls are `next-level` and `resign-1` in the
 * solo game, and `resign-1` and `resign-2` in versus.
 */
export const pong: Game<PongConfig, PongState, PaddleInput, PongEvent> = {
  id: "pong",
  rulesVersion: 1,
  realTime: true,
  stepsPerSecond: TICKS_PER_SECOND,
  parseConfig,
  start,
  seats,
  legal: (state, seat) => (seats(state).includes(seat) ? INPUTS : []),
  calls: ({ winner, config }) =>
    winner ? [] : ["resign-1", config.versus ? "resign-2" : "next-level"],
  needsRoll: (state, { call }) => call === undefined && isServing(state),
  step,
  winner: (state) => state.winner,
  score: (state) => state.score,
  fingerprint: ({ ball, right, left, rails, level, lives, score, ticks, countdown, winner }) => [
    [ball.x, ball.y, ball.vx, ball.vy],
    [right.top, left?.top ?? null],
    [rails, level, lives, score, ticks, countdown, winner],
  ],
  inputs: INPUTS,
  observe,
  bounds: [-1, 1],
};

function seats({ winner, config }: PongState): readonly Seat[] {
  if (winner) return [];
  return config.versus ? BOTH : SOLO;
}

function isServing({ countdown, ball }: PongState): boolean {
  return countdown <= 1 && ball.vx === 0;
}

function start(config: PongConfig): PongState {
  const court = courtFor(config);
  const paddle = paddleAt(court, court.centreY);
  return {
    config,
    court,
    level: config.level,
    lives: config.lives,
    score: [0, 0],
    ticks: 0,
    countdown: config.countdown,
    levelTicks: 0,
    rally: 0,
    receiver: (config.versus && config.firstServe) || null,
    ball: { x: court.centreX, y: court.centreY, vx: 0, vy: 0 },
    touched: false,
    right: paddle,
    left: config.versus || config.level > 1 ? paddle : null,
    rails: config.level === 4 ? wholeRails(court) : null,
    winner: null,
  };
}

function step(
  state: PongState,
  { p1, p2, call }: Inputs<PaddleInput>,
  roll: number,
): Step<PongState, PongEvent> {
  const draft = draftOf(state);
  const events: PongEvent[] = [];
  if (call !== undefined) {
    obey(draft, call, events);
  } else if (draft.ball.vx === 0) {
    if (isServing(state)) serve(draft, roll, events);
    else draft.countdown--;
  } else {
    draft.ticks++;
    draft.levelTicks++;
    draft.right = movePaddle(draft.court, draft.right, p1);
    if (draft.left && draft.config.versus) draft.left = movePaddle(draft.court, draft.left, p2);
    const missed = fly(draft, events);
    if (missed) miss(draft, missed, events);
    followBall(draft);
  }
  return { state: draft, events };
}

function serve(draft: Draft, roll: number, events: PongEvent[]): void {
  // The roll's first bit tosses for the first serve of a versus match; the rest is the angle.
  const toss = roll < 0.5 && draft.config.versus ? 2 : 1;
  const slope = ((roll * 2) % 1) * 2 - 1;
  aim(draft.ball, (draft.receiver ?? toss) === 1 ? 1 : -1, slope, draft.court.serveSpeed);
  draft.countdown = 0;
  events.push({ type: "serve" });
}

function miss(draft: Draft, seat: Seat, events: PongEvent[]): void {
  const { ball, court, config } = draft;
  const opponent = otherSeat(seat);
  events.push({ type: "miss", seat, x: Math.floor(ball.x), y: Math.floor(ball.y) });
  if (config.versus)
    draft.score = withSeat(draft.score, opponent, ofSeat(draft.score, opponent) + 1);
  else draft.lives--;
  draft.levelTicks = 0;
  if (config.versus ? hasWon(draft.score, opponent) : draft.lives === 0) {
    finish(draft, opponent, events);
    return;
  }
  draft.ball = { x: court.centreX, y: court.centreY, vx: 0, vy: 0 };
  draft.countdown = config.countdown;
  draft.receiver = seat;
  draft.rally = 0;
  draft.touched = false;
}

function hasWon(score: Pair<number>, seat: Seat): boolean {
  const points = ofSeat(score, seat);
  return points >= POINTS_TO_WIN && points - ofSeat(score, otherSeat(seat)) >= 2;
}

function obey(draft: Draft, call: string, events: PongEvent[]): void {
  if (call === "next-level") nextLevel(draft, events);
  else if (call === "resign-1") finish(draft, 2, events);
  else if (call === "resign-2") finish(draft, 1, events);
  else throw new RangeError(`Pong has no call ${JSON.stringify(call)}`);
}

function nextLevel(draft: Draft, events: PongEvent[]): void {
  const { ball, court } = draft;
  const level = ((draft.level % 4) + 1) as Level;
  draft.level = level;
  draft.levelTicks = 0;
  draft.rails = level === 4 ? wholeRails(court) : null;
  if (isRail(draft, Math.floor(ball.x), Math.floor(ball.y))) leaveRow(draft, Math.floor(ball.y));
  draft.left = level > 1 ? paddleAt(court, ball.y) : null;
  if (draft.left) ball.x = Math.max(ball.x, court.leftPaddleX + 1);
  events.push({ type: "level", level });
}

function finish(draft: Draft, winner: Seat, events: PongEvent[]): void {
  draft.winner = winner;
  events.push({ type: "end", winner });
}
