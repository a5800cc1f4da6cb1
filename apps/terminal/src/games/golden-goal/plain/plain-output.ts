// The two voices of plain play: sentences, and JSON.
import { ofSeat } from "@ballpark/core";
import {
  edge,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
  rateActions,
  review,
} from "@ballpark/golden-goal";
import { printJson, printLines, warn } from "../../../cli/output.ts";
import { clockText, rounded, signed } from "../../../format.ts";
import type { Table } from "../match/table.ts";
import { ledger, mistakeInWords, sideSummary } from "../review/review-text.ts";
import { outlook, ratingOf } from "../words/coach.ts";
import { commentOn } from "../words/commentary.ts";
import { promptFor } from "../words/prompt.ts";

export type PlainEvent = GoldenGoalEvent | { readonly type: "undo" };

export interface Voice {
  /** Reports what just happened and how things stand. */
  report(table: Table, state: GoldenGoalState, events: readonly PlainEvent[]): void;
  /** Answers a question, such as `help`. */
  answer(lines: readonly string[]): void;
}

const MISTAKES_SHOWN = 3;

export const textVoice: Voice = {
  report(table, state, events) {
    const comments = events.map((event) =>
      event.type === "undo" ? "Taken back." : commentOn(event, table.names, true),
    );
    if (state.result)
      printLines([...comments, `Final score ${state.score.join("-")}.`, ...reviewLines(table)]);
    else if (table.people.includes(state.turn))
      printLines([...comments, ...situation(table, state)]);
    else if (table.session.connection)
      printLines([...comments, `Waiting for ${ofSeat(table.names, state.turn)}.`]);
    else printLines(comments);
  },
  answer: printLines,
};

function situation(table: Table, state: GoldenGoalState): string[] {
  const { names, timeLeft, shotClockLeft } = table;
  const facts = [
    `${names[0]} is at ${state.p1}, ${names[1]} at ${state.p2}, the ball at ${state.ball}.`,
  ];
  if (timeLeft !== undefined)
    facts.push(`Score ${state.score.join("-")}, ${clockText(timeLeft)} left.`);
  if (shotClockLeft !== undefined) facts.push(`Shot clock ${shotClockLeft} seconds.`);
  if (state.skill) facts.push(`Skill ${state.skill.join(" and ")}.`);
  const legal = table.isCoached
    ? rateActions(state).map((rated) => `${rated.action} (${ratingOf(rated)})`)
    : goldenGoal.legal(state, state.turn);
  if (table.isCoached) facts.push(`Edge ${signed(edge(state))}: ${outlook(edge(state), names)}.`);
  return [
    facts.join(" "),
    promptFor(state, names, table.turns.at(-1)),
    `Legal: ${legal.join(" ")}`,
  ];
}

function reviewLines({ turns, names }: Table): string[] {
  const result = review(turns);
  if (result.edges.length === 0) return [];
  return [
    `Review, for ${names[0]}: ${ledger(result, false)}${result.unplayed ? " when play stopped" : ""}`,
    ...([1, 2] as const).map((seat) => `${ofSeat(names, seat)}: ${sideSummary(result, seat)}`),
    ...result.mistakes.slice(0, MISTAKES_SHOWN).map((mistake) => mistakeInWords(mistake, names)),
  ];
}

export const jsonVoice: Voice = {
  report(table, state, events) {
    const { p1, p2, ball, turn, score, skill, result } = state;
    printJson({
      ...{ p1, p2, ball, turn, score, skill: skill ?? [0, 0], winner: result?.winner ?? null },
      legal: goldenGoal.legal(state, turn),
      events,
      timeLeft: table.timeLeft,
      edge: table.isCoached && !result ? rounded(edge(state)) : undefined,
      review: result ? reviewJson(table) : undefined,
    });
  },
  // Standard output holds only the game.
  answer: (lines) => lines.forEach(warn),
};

function reviewJson({ turns }: Table): unknown {
  const { mistakes, ...figures } = review(turns);
  const costliest = mistakes
    .slice(0, MISTAKES_SHOWN)
    .map(({ number, position, played, better }) => ({
      number,
      seat: position.turn,
      played: played.action,
      better: better.action,
      loss: played.loss,
    }));
  return { ...figures, mistakes: costliest };
}
