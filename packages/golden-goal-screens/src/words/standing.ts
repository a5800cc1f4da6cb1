import type { Pair } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { clockText } from "@ballpark/play/format.ts";
import type { GoldenGoalTurn } from "../rules.ts";
import { commentOn } from "./commentary.ts";

/** Seconds left on each clock that is running. */
export interface Clocks {
  readonly timeLeft: number | undefined;
  readonly shotClockLeft?: number | undefined;
}

/** The middle of the scoreboard. */
export function standing(
  state: GoldenGoalState,
  { timeLeft, shotClockLeft }: Clocks,
  isNarrow: boolean,
): string {
  const { score, skill, config, result } = state;
  const parts = result || timeLeft !== undefined ? [score.join(" - ")] : [];
  if (timeLeft !== undefined && !result)
    parts.push(state.suddenDeath ? "Next goal wins" : clockText(timeLeft));
  if (shotClockLeft !== undefined) parts.push(`shot ${shotClockLeft}`);
  if (parts.length === 0 && !(isNarrow && skill)) parts.push("First goal wins");
  if (skill) parts.push(`skill ${skill.join(":")}`);
  const left = config.maxActions - state.actions;
  if (!result && left > 0 && (left <= 20 || !isNarrow)) parts.push(`${left} left`);
  return parts.join("  ");
}

/** More turns than the commentary ever has lines. */
export const COMMENTARY_TURNS = 8;

/** The last few lines of commentary, oldest first. The verdict is not among them. */
export function commentaryFor(
  state: GoldenGoalState,
  turns: readonly GoldenGoalTurn[],
  names: Pair<string>,
  lines: number,
): string[] {
  const opening = { type: "kick-off", seat: state.config.kickoff } as const;
  return [opening, ...turns.slice(-lines - 1).flatMap(({ events }) => events)]
    .filter(({ type }) => type !== "end")
    .slice(-lines)
    .map((event) => commentOn(event, names));
}
