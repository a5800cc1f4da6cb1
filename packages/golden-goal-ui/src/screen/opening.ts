import type { Seat } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { endAttackedBy, type GoldenGoalTurn, type Heading } from "@ballpark/golden-goal-coach";
import type { Opening } from "./text-rows.ts";

/** Two for each side. */
const OPENING_ACTIONS = 4;

/** How the game is won and where help is, while a person at this keyboard has only just begun. */
export function openingFor(
  { actions, result, score, config }: GoldenGoalState,
  turns: readonly GoldenGoalTurn[],
  people: readonly Seat[],
  /** A finger has none. */
  helpKey: string | undefined,
  heading: Heading = "right",
): Opening | undefined {
  const hasGoal = score.some((goals) => goals > 0);
  if (result || hasGoal || actions >= OPENING_ACTIONS || people.length === 0) return undefined;
  const goal =
    people.length > 1 ? "the far goal" : `the goal ${endAttackedBy(people[0] ?? 1, heading)}`;
  const [long, short] =
    config.seconds > 0
      ? [`Kick the ball into ${goal}: most goals win.`, `Score in ${goal}: most goals win.`]
      : [`To win, kick the ball into ${goal}.`, `Kick into ${goal} to win.`];
  return {
    wordings: !helpKey
      ? [`${long} Tap a zone to move.`, `${short} Tap a zone.`]
      : [
          `${long} Press ${helpKey} for the rules.`,
          `${long} Press ${helpKey} for help.`,
          `${short} Press ${helpKey} for help.`,
          `${short} ${helpKey}: help`,
        ],
    isUrgent: !turns.some(({ before }) => people.includes(before.turn)),
  };
}
