// Puzzles and answers in lines of text, and in JSON.
import type { Seat } from "@ballpark/core";
import { otherSeat } from "@ballpark/core";
import { legalActions, type OutcomeKind, zoneOf } from "@ballpark/golden-goal";
import { columns, percent, rounded } from "@ballpark/play";
import { eventOf } from "../lesson/standalone.ts";
import type { Play } from "../reasons/line.ts";
import { landings } from "../words/odds.ts";
import type { Puzzle } from "./puzzle.ts";
import type { PuzzleProgress } from "./puzzle-progress.ts";
import { questionOf, standingOf, titleOf } from "./puzzle-words.ts";
import type { Sitting } from "./sitting.ts";
import type { Verdict } from "./verdict.ts";

export function listInJson(puzzles: readonly Puzzle[]): object[] {
  return puzzles.map(({ id, position, best, theme, level, origin }) => ({
    id,
    ...position,
    best,
    theme,
    level,
    played: origin?.played,
  }));
}

/** It gives no answer away. */
export function listInWords(puzzles: readonly Puzzle[], progress: PuzzleProgress): string[] {
  const rows = puzzles.map(({ id, position: { p1, p2, ball }, theme, level, origin }) => {
    const status = (["solved", "missed"] as const).find((each) => progress[each].includes(id));
    return [id, p1, p2, ball, theme, level, origin ? "" : (status ?? "")].map(String);
  });
  return columns([["Id", "P1", "P2", "Ball", "Theme", "Level"], ...rows]);
}

export function questionInJson({ puzzle }: Sitting): object {
  const { id, position, level, origin } = puzzle;
  const legal = legalActions(position);
  return { type: "puzzle", id, ...position, level, legal, played: origin?.played };
}

export function questionInWords(sitting: Sitting): string[] {
  const { position } = sitting.puzzle;
  const [you, they] = [position.turn, otherSeat(position.turn)].map((at) => zoneOf(position, at));
  return [
    `${titleOf(sitting)}. ${standingOf(sitting)}.`,
    `You are at ${you}, they are at ${they}, and the ball is at ${position.ball}.`,
    questionOf(sitting.puzzle),
    `Legal: ${legalActions(position).join(" ")}`,
  ];
}

export function verdictInJson(
  { puzzle: { id, best, theme }, isSettled, standing }: Sitting,
  { action, isRight, loss, reason, plays }: Verdict,
  type: "answer" | "solution",
): object {
  return {
    type,
    id,
    action,
    right: isRight,
    loss: rounded(loss),
    reason,
    events: plays.map(eventOf),
    ...(isSettled ? { best, theme } : {}),
    ...standing,
  };
}

const MOVES: Partial<Record<OutcomeKind, string>> = {
  run: "run to",
  collect: "take the ball on",
  tackle: "tackle on",
  dribble: "dribble to",
  handover: "give the ball away on",
};

/** What the pitch would act out. */
export function playsInWords(plays: readonly Play[], seat: Seat): string {
  const sentences = plays.map(({ before, outcome: { kind, to } }) => {
    const who = before.turn === seat ? "You" : "They";
    if (MOVES[kind]) return `${who} ${MOVES[kind]} ${to}.`;
    const chance = landings(before).find((each) => each.kind === "goal")?.chance ?? 0;
    const luck = kind === "goal" ? "goes in" : kind === "save" ? "is saved" : `lands on ${to}`;
    return `${who} kick (${percent(chance)} to score), and it ${luck}.`;
  });
  return `It can go like this: ${sentences.join(" ")}`;
}
