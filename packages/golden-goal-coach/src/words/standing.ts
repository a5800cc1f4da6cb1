import type { Pair } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { clockText, plural } from "@ballpark/play";
import type { GoldenGoalTurn } from "../rules.ts";
import { commentOn } from "./commentary.ts";
import type { Heading } from "./directions.ts";

/** Seconds left on each clock that is running. */
export interface Clocks {
  readonly timeLeft: number | undefined;
  readonly shotClockLeft?: number | undefined;
}

/** What the two names need beside the fullest wording, and beside the shortest. */
const ROOM_FOR_NAMES = { ample: 40, least: 20 } as const;
/** So few actions are left that they matter more than skill does. */
const LAST_ACTIONS = 20;

/** The middle of a scoreboard of some width. What does not fit is worded shorter, or left out. */
export function standing(
  state: GoldenGoalState,
  { timeLeft, shotClockLeft }: Clocks,
  width: number,
  hasOwnRow = false,
): string {
  const forNames = hasOwnRow ? { ample: 0, least: 0 } : ROOM_FOR_NAMES;
  const { score, skill, config, result } = state;
  const scored = (result || timeLeft !== undefined) && score.join(" - ");
  const time = state.suddenDeath ? "Next goal wins" : clockText(timeLeft ?? 0);
  const clock = timeLeft !== undefined && !result && time;
  const aim = !scored && "First goal wins";
  const toAct = shotClockLeft !== undefined && `${shotClockLeft}s to act`;
  const skills = skill && `skill ${skill.join(" v ")}`;
  const left = config.maxActions - state.actions;
  const limit = !result && left > 0 && `${plural(left, "action")} left`;
  const line = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join("  ");

  const kicking = skills && `kicking ${skills}`;
  const full = line(scored, clock, aim, toAct && `shot clock: ${toAct}`, kicking, limit);
  if (full.length <= width - forNames.ample) return full;
  const urgent = left <= LAST_ACTIONS && limit;
  const shorter = [
    line(scored, clock, aim, toAct, skills, limit),
    line(scored, clock, toAct, skills, limit),
    line(scored, clock, toAct, skills, urgent),
    line(scored, clock, toAct, urgent),
  ];
  const fitting = shorter.find(({ length }) => length <= width - forNames.least);
  return fitting ?? line(scored, clock, toAct);
}

/** How the score stands, in a sentence. */
export function scoreInWords({ score }: GoldenGoalState, names: Pair<string>): string {
  const [first, second] = score;
  if (first === second) return `Level at ${first} - ${second}.`;
  const leader = first > second ? names[0] : names[1];
  return `${leader} leads ${Math.max(...score)} - ${Math.min(...score)}.`;
}

/** The last few lines of commentary, oldest first. The verdict is not among them. */
export function commentaryFor(
  state: GoldenGoalState,
  turns: readonly GoldenGoalTurn[],
  names: Pair<string>,
  lines: number,
  heading?: Heading,
): string[] {
  const opening = { type: "kick-off", seat: state.config.kickoff } as const;
  return [opening, ...turns.slice(-lines - 1).flatMap(({ events }) => events)]
    .filter(({ type }) => type !== "end")
    .slice(-lines)
    .map((event) => commentOn(event, names, false, heading));
}
