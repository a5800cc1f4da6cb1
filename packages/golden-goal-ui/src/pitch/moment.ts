// How an action is acted out on the pitch.
import type { ActionEvent } from "@ballpark/golden-goal";
import type { GoldenGoal, GoldenGoalTurn } from "@ballpark/golden-goal-coach";
import { beforeRestart, scorerOf } from "@ballpark/golden-goal-coach";
import type { Animation, Frame, Look } from "@ballpark/plugin";
import type { PitchScene } from "./pitch-scene.ts";

const SLIDE_MS = 140;
const FLIGHT_MS = 600;
const CELEBRATION_MS = 1100;

export function travelMs({ action }: ActionEvent): number {
  return action === "kick" ? FLIGHT_MS : SLIDE_MS;
}

function actionIn({ events }: GoldenGoalTurn): ActionEvent | undefined {
  return events.find((each) => "action" in each);
}

export function animation(turn: GoldenGoalTurn, { reducedMotion }: Look): Animation | undefined {
  const event = actionIn(turn);
  if (!event || (reducedMotion && event.action !== "kick")) return undefined;
  return { ms: travelMs(event), cheerMs: scorerOf(turn) ? CELEBRATION_MS : 0 };
}

/** What the players see, which is behind the match while an action or a goal is shown. */
export interface Moment extends Pick<PitchScene, "state" | "motion" | "cheer"> {
  /** The latest turns whose outcome has been seen. */
  readonly turns: readonly GoldenGoalTurn[];
}

export function momentOf({
  state,
  recent,
  progress,
  cheer,
}: Pick<Frame<GoldenGoal>, "state" | "recent" | "progress" | "cheer">): Moment {
  const last = recent.at(-1);
  const event = last && actionIn(last);
  if (!last || !event) return { state, turns: recent };
  const earlier = recent.slice(0, -1);
  if (progress !== undefined)
    return { state: last.before, turns: earlier, motion: { event, progress } };
  if (cheer === undefined) return { state, turns: recent };
  const goal = beforeRestart(last);
  return {
    state: goal.state,
    turns: [...earlier, goal],
    cheer: { seat: event.seat, progress: cheer },
  };
}
