import type { Seat } from "@ballpark/core";
import type {
  Action,
  GoldenGoalConfig,
  GoldenGoalEvent,
  GoldenGoalState,
} from "@ballpark/golden-goal";
import { Random } from "@ballpark/rng-clock";
import type { Setup } from "../entry.ts";
import type { Session } from "../session.ts";

export type GoldenGoalSetup = Setup<GoldenGoalConfig, GoldenGoalState, Action>;
export type GoldenGoalSession = Session<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;

/** G12: two careful bots can tackle each other for ever. */
export const BOT_ACTION_LIMIT = 500;

/** The rules as a player chooses them, by flags or in the menu. */
export interface Rules {
  readonly kickoff?: "1" | "2" | "random" | undefined;
  /** In seconds. */
  readonly time?: number | undefined;
  readonly shotClock?: number | undefined;
  readonly maxActions?: number | undefined;
  readonly skill?: boolean | undefined;
  readonly seed?: string | undefined;
}

export function configFor(
  rules: Rules,
  onlyBots: boolean,
): Partial<GoldenGoalConfig> & { kickoff: Seat } {
  const { time: seconds, shotClock, skill, seed } = rules;
  const toss = (): Seat => new Random(seed ?? Math.random(), "kick-off").pick([1, 2] as const);
  const kickoff = rules.kickoff === "random" ? toss() : rules.kickoff === "2" ? 2 : 1;
  return {
    kickoff,
    seconds,
    shotClock,
    skill,
    maxActions: rules.maxActions ?? (onlyBots ? BOT_ACTION_LIMIT : 0),
  };
}
