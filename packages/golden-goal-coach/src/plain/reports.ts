// What plain play says after each step, in sentences or in JSON.

import { ofSeat } from "@ballpark/core";
import {
  edge,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
  rateActions,
} from "@ballpark/golden-goal";
import { clockText, rounded, signed } from "@ballpark/play";
import { clocksOf } from "../match/standing.ts";
import { reviewInJson, reviewInWords } from "../review/plain-review.ts";
import type { GoldenGoalDriver } from "../rules.ts";
import { outlook, ratingOf } from "../words/coach.ts";
import { commentOn } from "../words/commentary.ts";
import { promptFor } from "../words/prompt.ts";

export type PlainEvent = GoldenGoalEvent | { readonly type: "undo" };

export function reportInWords(
  driver: GoldenGoalDriver,
  state: GoldenGoalState,
  events: readonly PlainEvent[],
): string[] {
  const { names, people, connection } = driver.recorded;
  const comments = events.map((event) =>
    event.type === "undo" ? "Taken back." : commentOn(event, names, true),
  );
  if (state.result)
    return [
      ...comments,
      `Final score ${state.score.join("-")}.`,
      ...reviewInWords(driver.recorded),
    ];
  if (people.includes(state.turn)) return [...comments, ...situation(driver, state)];
  return connection ? [...comments, `Waiting for ${ofSeat(names, state.turn)}.`] : comments;
}

function situation(driver: GoldenGoalDriver, state: GoldenGoalState): string[] {
  const { names } = driver.recorded;
  const { timeLeft, shotClockLeft } = clocksOf(driver);
  const facts = [
    `${names[0]} is at ${state.p1}, ${names[1]} at ${state.p2}, the ball at ${state.ball}.`,
  ];
  if (timeLeft !== undefined)
    facts.push(`Score ${state.score.join("-")}, ${clockText(timeLeft)} left.`);
  if (shotClockLeft !== undefined) facts.push(`Shot clock ${shotClockLeft} seconds.`);
  if (state.skill) facts.push(`Skill ${state.skill.join(" and ")}.`);
  const legal = driver.recorded.hasTag("coached")
    ? rateActions(state).map((rated) => `${rated.action} (${ratingOf(rated)})`)
    : goldenGoal.legal(state, state.turn);
  if (driver.recorded.hasTag("coached"))
    facts.push(`Edge ${signed(edge(state))}: ${outlook(edge(state), names)}.`);
  return [
    facts.join(" "),
    promptFor(state, names, driver.recorded.turns.at(-1)),
    `Legal: ${legal.join(" ")}`,
  ];
}

export function reportInJson(
  driver: GoldenGoalDriver,
  state: GoldenGoalState,
  events: readonly PlainEvent[],
): object {
  const { p1, p2, ball, turn, score, skill, result } = state;
  return {
    p1,
    p2,
    ball,
    turn,
    score,
    skill: skill ?? [0, 0],
    winner: result?.winner ?? null,
    legal: goldenGoal.legal(state, turn),
    events,
    timeLeft: clocksOf(driver).timeLeft,
    edge: driver.recorded.hasTag("coached") && !result ? rounded(edge(state)) : undefined,
    review: result ? reviewInJson(driver.recorded) : undefined,
  };
}
