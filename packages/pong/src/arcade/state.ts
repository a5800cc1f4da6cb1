import { configParser, type Pair, type Winner, wholeNumber } from "@ballpark/core";
import type { Ball } from "../state.ts";
import type { ARCADE_COURT } from "./court.ts";

/** The options of a run. */
export interface ArcadeConfig {
  /** For a daily run, its day in UTC, such as 20261225; otherwise 0. The rules do not read it. */
  readonly day: number;
}

/** What can be caught before a stage (A13). */
export type PickUp = "wide" | "slow" | "double" | "shield" | "time";

/** What a stage is made of, and what clears it. */
export interface ArcadeStage {
  /** From 1. */
  readonly number: number;
  readonly hasRobot: boolean;
  readonly hasRails: boolean;
  readonly hasSingularity: boolean;
  readonly goal: "returns" | "goals" | "pieces";
  /** How many of those it takes. */
  readonly need: number;
}

/** A run in progress. Fields that classic Pong has too mean the same, in the court's units. */
export interface ArcadeState {
  readonly config: ArcadeConfig;
  /** `paddleHeight` is the player's, and changes from stage to stage. */
  readonly court: typeof ARCADE_COURT & { readonly paddleHeight: number };
  /** Drawn on the first tick. It lays out the stages, so a seed has the same ones however it is played. */
  readonly course: number;
  readonly stage: ArcadeStage;
  /** How much of the stage's `need` is done. */
  readonly done: number;
  /** Ticks for which the stage's card is still up. */
  readonly card: number;
  /** Ticks until the serve, after the card; 0 while the ball is in play. */
  readonly countdown: number;
  /** Ticks of play so far, and those that are left (A4). */
  readonly ticks: number;
  readonly clock: number;
  readonly lives: number;
  /** The points, and 0. */
  readonly score: Pair<number>;
  /** Returns since the last miss, through any number of stages. */
  readonly rally: number;
  readonly bestRally: number;
  readonly multiplier: number;
  /** Returns since the serve. */
  readonly returns: number;
  /** It has no velocity until it is served. */
  readonly ball: Ball;
  readonly right: { readonly top: number };
  /** The robot. `isCharged` warns that its next return is a smash. */
  readonly left: { readonly top: number; readonly isCharged: boolean } | null;
  /** The part of the wall that pays, where there is no robot. */
  readonly target: { readonly top: number } | null;
  /** The upper and the lower rail, a character for each piece: `=` is whole, and a space is a hole. */
  readonly rails: Pair<string> | null;
  /** `isGrazed` is whether this pass of the ball has been paid for. */
  readonly singularity: {
    readonly x: number;
    readonly y: number;
    readonly phase: "asleep" | "waking" | "pulling";
    readonly isGrazed: boolean;
  } | null;
  /** The upper and the lower pick-up, while they fly to the paddle, and how far they have come. */
  readonly offer: { readonly kinds: Pair<PickUp>; readonly x: number } | null;
  /** What was caught for this stage. */
  readonly pickUp: PickUp | null;
  readonly hasShield: boolean;
  readonly ending: "lives" | "time" | "resignation" | null;
  /** Seat 2 stands for the machine, which always wins in the end. */
  readonly winner: Winner | null;
}

/** Something that happened in a tick, at a place on the court. */
export type ArcadeEvent =
  | { readonly type: "serve" | "hurry" | "waking" | "charge" | "end" }
  | { readonly type: "stage" | "multiplier"; readonly number: number }
  | { readonly type: "clear"; readonly points: number; readonly seconds: number }
  | { readonly type: "pick-up"; readonly kind: PickUp }
  | {
      readonly type: "wall" | "robot" | "smash" | "shield" | "miss";
      readonly x: number;
      readonly y: number;
    }
  | {
      readonly type: "return" | "edge" | "target" | "piece" | "graze" | "goal";
      readonly x: number;
      readonly y: number;
      readonly points: number;
    };

/** The state while a tick builds it, and what has happened in that tick. */
export type Run = { -readonly [Name in keyof ArcadeState]: ArcadeState[Name] };
export type Events = ArcadeEvent[];

export const parseConfig: (value: unknown) => ArcadeConfig = configParser<ArcadeConfig>({
  day: wholeNumber(0, 99_991_231, 0),
});
