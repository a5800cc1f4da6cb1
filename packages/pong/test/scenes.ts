import type { Inputs, Seat, Step } from "@ballpark/core";
import {
  type Ball,
  type Paddle,
  type PaddleInput,
  type PongConfig,
  type PongEvent,
  type PongState,
  pong,
} from "../src/mod.ts";

export type PongStep = Step<PongState, PongEvent>;
type Driver = Inputs<PaddleInput> | ((state: PongState) => Inputs<PaddleInput>);

/** For tests that play many games, so that a busy machine does not fail them. */
export const LONG = { timeout: 120_000 };

/** Courts as [width, height]: the limits, common terminals and odd sizes. */
export const SIZES: readonly (readonly [number, number])[] = [
  [60, 10],
  [61, 11],
  [62, 12],
  [63, 17],
  [80, 24],
  [81, 25],
  [133, 43],
  [200, 60],
  [60, 500],
  [1000, 10],
  [1000, 500],
];

/** A new game. Unless told otherwise it is 80 × 24: rows 3 to 22, paddles in columns 3 and 76. */
export function start(config: Partial<PongConfig> = {}): PongState {
  return pong.start(pong.parseConfig(config));
}

/** A game with the ball in flight, and whatever else a test wants to arrange. */
export function scene(
  config: Partial<PongConfig>,
  ball: Ball,
  rest: Partial<PongState> = {},
): PongState {
  return { ...start(config), countdown: 0, ball, ...rest };
}

/** A resting paddle. */
export function paddle(top: number): Paddle {
  return { top, heading: 0, rest: 0 };
}

/** One tick. Paddles without an input stay. */
export function tick(state: PongState, inputs: Inputs<PaddleInput> = {}, roll = 0.3): PongStep {
  const p2 = state.config.versus ? (inputs.p2 ?? "stay") : undefined;
  return pong.step(state, { p1: inputs.p1 ?? "stay", p2 }, roll);
}

/** The state after the level key. */
export function nextLevel(state: PongState): PongState {
  return pong.step(state, { call: "next-level" }, 0).state;
}

/** Plays a number of ticks, and returns the last state with the events of them all. */
export function run(from: PongState, ticks: number, driver: Driver = {}): PongStep {
  return runUntil(from, () => --ticks === 0, driver);
}

/** Plays until an event of a type happens, or until a step passes a test. */
export function runUntil(
  from: PongState,
  goal: PongEvent["type"] | ((step: PongStep) => boolean),
  driver: Driver = {},
): PongStep {
  const events: PongEvent[] = [];
  let state = from;
  for (let i = 0; i < 50_000; i++) {
    const step = tick(state, typeof driver === "function" ? driver(state) : driver);
    state = step.state;
    events.push(...step.events);
    if (typeof goal === "function" ? goal(step) : has(step, goal)) return { state, events };
  }
  throw new Error(`Waited in vain for ${goal}`);
}

/** The state just after a serve with this roll. */
export function served(config: Partial<PongConfig>, roll: number): PongState {
  return tick(start({ ...config, countdown: 0 }), {}, roll).state;
}

/** Lets the ball out behind a seat's paddle. */
export function concede(state: PongState, seat: Seat = 1): PongStep {
  const x = seat === 1 ? state.config.width - 1.1 : 1.1;
  return tick({ ...state, countdown: 0, ball: { x, y: 5.5, vx: seat === 1 ? 0.5 : -0.5, vy: 0 } });
}

/** The input that takes the middle of a seat's paddle towards a row. */
export function towards(state: PongState, seat: Seat, row: number): PaddleInput {
  const { top } = (seat === 2 && state.left) || state.right;
  const middle = top + Math.floor(state.court.paddleHeight / 2);
  if (Math.floor(row) === middle) return "stay";
  return row < middle ? "up" : "down";
}

export function has({ events }: PongStep, type: PongEvent["type"]): boolean {
  return events.some((event) => event.type === type);
}

export function speed({ vx, vy }: Ball): number {
  return Math.sqrt(vx * vx + vy * vy);
}
