import type { GoldenGoalState, RatedAction } from "@ballpark/golden-goal";
import { outcomes, rateActions, sameZone } from "@ballpark/golden-goal";
import type { History } from "@ballpark/play/match";
import type { Play } from "../reasons/line.ts";
import type { GoldenGoal } from "../rules.ts";
import type { Analysis } from "./analysis.ts";

/** One action of a match, and what could have been played. */
export interface Decision {
  /** Counted from 1. */
  readonly number: number;
  readonly position: GoldenGoalState;
  readonly played: RatedAction;
  readonly better: RatedAction;
  readonly play: Play;
  /** Whether the shot clock chose it. */
  readonly isForced: boolean;
}

/** There is none past the last action. */
export function decisionAt(
  turns: History<GoldenGoal>,
  { steps }: Analysis,
  index: number,
): Decision | undefined {
  const step = steps[index];
  const turn = step === undefined ? undefined : turns.at(step);
  const event = turn?.events.find((each) => "action" in each);
  if (!turn || !event) return undefined;
  const { before, move } = turn;
  const { action, to } = event;
  const rated = rateActions(before);
  const outcome = outcomes(before, action).find((each) => sameZone(each.to, to));
  return {
    number: index + 1,
    position: before,
    played: rated.find((each) => each.action === action) as RatedAction,
    better: rated[0] as RatedAction,
    play: { before, action, outcome: outcome as Play["outcome"] },
    isForced: move.call === "shot-clock",
  };
}
