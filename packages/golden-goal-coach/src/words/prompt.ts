import { ofSeat, type Pair } from "@ballpark/core";
import { carrier, type GoldenGoalState } from "@ballpark/golden-goal";
import { percent } from "@ballpark/play";
import type { GoldenGoalTurn } from "../rules.ts";
import { chanceToScore, landings } from "./odds.ts";

/** Whose turn it is, who has the ball, and what a kick is worth, in one line. */
export function promptFor(
  state: GoldenGoalState,
  names: Pair<string>,
  last: GoldenGoalTurn | undefined,
): string {
  const name = ofSeat(names, state.turn);
  const hasTackled = last?.events.some(({ type }) => type === "tackle");
  const who = hasTackled ? `Extra action for ${name}` : `${name} to play`;
  const holder = carrier(state);
  if (holder === null) return `${who}. The ball is loose.`;
  if (holder !== state.turn) return `${who}. ${ofSeat(names, holder)} has the ball.`;
  const withBall = hasTackled ? who : `${who}, on the ball`;
  if (landings(state).length === 0) return `${withBall}. No kick from here.`;
  const chance = chanceToScore(state);
  return `${withBall}. Kick: ${percent(chance)}${chance > 0 ? " to score" : ", goal guarded"}.`;
}

/** What the marks on the pitch mean, from the fullest wording to the shortest. */
export function landingsInWords(state: GoldenGoalState, mark: string): string[] {
  const misses = landings(state).filter(({ kind }) => kind !== "goal" && kind !== "save");
  if (misses.length === 0) return [];
  const chances = misses.map(({ chance }) => chance);
  const range = new Set([Math.min(...chances), Math.max(...chances)].map((each) => percent(each)));
  return [
    `It may land on any ${mark}, each with a chance of ${[...range].join(" to ")}.`,
    `It may land on any ${mark}.`,
  ];
}
