import {
  configParser,
  oneOf,
  type Pair,
  type Seat,
  type Winner,
  wholeNumber,
} from "@ballpark/core";
import type { Zone } from "./field.ts";
import type { OutcomeKind } from "./outcomes.ts";
import type { Action, Position } from "./position.ts";

/** The options of a match. */
export interface GoldenGoalConfig {
  /** Who kicks off; 1 by default. */
  readonly kickoff: Seat;
  /** The length of a timed match (G10). With 0, the default, the first goal wins. */
  readonly seconds: number;
  /** Seconds that the leader of a timed match has for an action; 10 by default, 0 for no limit. */
  readonly shotClock: number;
  /** Whether kicks improve with practice (G11); off by default. */
  readonly skill: boolean;
  /** The match ends on the score after this many actions (G12); 0, the default, for no limit. */
  readonly maxActions: number;
}

/** Why a match ended. */
export type Ending = "goal" | "full-time" | "action-limit" | "resignation" | "agreement";

/** A match in progress: a position, and the score-keeping around it. */
export interface GoldenGoalState extends Position {
  readonly config: GoldenGoalConfig;
  readonly score: Pair<number>;
  readonly actions: number;
  /** True when the next goal wins: always in an untimed match, and after a level full time. */
  readonly suddenDeath: boolean;
  readonly result: { readonly winner: Winner; readonly ending: Ending } | null;
}

/** An action and how it turned out. */
export interface ActionEvent {
  readonly type: OutcomeKind;
  readonly seat: Seat;
  readonly action: Action;
  readonly from: Zone;
  readonly to: Zone;
}

/** Something that happened in a step. */
export type GoldenGoalEvent =
  | ActionEvent
  | { readonly type: "kick-off" | "shot-clock"; readonly seat: Seat }
  | { readonly type: "extra-time" }
  | { readonly type: "end"; readonly winner: Winner; readonly ending: Ending };

export const parseConfig: (value: unknown) => GoldenGoalConfig = configParser<GoldenGoalConfig>({
  kickoff: oneOf(1, 2),
  seconds: wholeNumber(0, 86_400, 0),
  shotClock: wholeNumber(0, 3600, 10),
  skill: oneOf(false, true),
  maxActions: wholeNumber(0, 1_000_000, 0),
});
