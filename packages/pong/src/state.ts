import type { Pair, Seat, Winner } from "@ballpark/core";
import type { Level, PongConfig } from "./config.ts";
import type { Court } from "./court.ts";

/** What a paddle does in one tick. */
export type PaddleInput = "stay" | "up" | "down";

/** The ball, in screen cells and cells a tick. It is in the cell `floor(x)`, `floor(y)`. */
export interface Ball {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
}

/** A paddle. It moves by whole rows and rests between them, which sets its speed. */
export interface Paddle {
  readonly top: number;
  /** The way it last moved: −1 up, 1 down. */
  readonly heading: number;
  /** Ticks until it may move that way again. */
  readonly rest: number;
}

/** A game in progress. Seat 1 has the right paddle; seat 2, in versus, has the left. */
export interface PongState {
  readonly config: PongConfig;
  readonly court: Court;
  readonly level: Level;
  readonly lives: number;
  readonly score: Pair<number>;
  /** Ticks of play, without the countdowns. */
  readonly ticks: number;
  /** Ticks until the serve; 0 while the ball is in play. */
  readonly countdown: number;
  /** Ticks of play since the serve or the change of level. */
  readonly levelTicks: number;
  /** Paddle hits since the serve. */
  readonly rally: number;
  /** The seat that the next serve goes to, which is the one that missed last. */
  readonly receiver: Seat | null;
  /** The ball. It has no velocity until it is served. */
  readonly ball: Ball;
  /** Whether the ball has met a paddle since it last turned towards it (P8). */
  readonly touched: boolean;
  readonly right: Paddle;
  /** The robot or the second player; `null` in Handball. */
  readonly left: Paddle | null;
  /** On level 4, the upper and lower rail from left to right: `=` is whole, a space is a hole. */
  readonly rails: Pair<string> | null;
  /** In the solo game, seat 2 stands for the machine, which wins when the lives run out. */
  readonly winner: Winner | null;
}

/** Something that happened in a step. `x` and `y` name a cell. */
export type PongEvent =
  | { readonly type: "serve" }
  | { readonly type: "level"; readonly level: Level }
  | { readonly type: "wall" | "rail"; readonly x: number; readonly y: number }
  | { readonly type: "hit" | "miss"; readonly seat: Seat; readonly x: number; readonly y: number }
  | { readonly type: "end"; readonly winner: Winner };

/** The state while a step builds it. */
export type Draft = { -readonly [Name in Exclude<keyof PongState, "ball">]: PongState[Name] } & {
  ball: { -readonly [Name in keyof Ball]: number };
};

/** A copy that a step may change. It is spelled out because a spread is several times slower. */
export function draftOf(state: PongState): Draft {
  const { x, y, vx, vy } = state.ball;
  return {
    config: state.config,
    court: state.court,
    level: state.level,
    lives: state.lives,
    score: state.score,
    ticks: state.ticks,
    countdown: state.countdown,
    levelTicks: state.levelTicks,
    rally: state.rally,
    receiver: state.receiver,
    ball: { x, y, vx, vy },
    touched: state.touched,
    right: state.right,
    left: state.left,
    rails: state.rails,
    winner: state.winner,
  };
}
