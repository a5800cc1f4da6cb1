import type { Action, Position } from "@ballpark/golden-goal";
import { carrier, legalActions, rateActions, zoneName } from "@ballpark/golden-goal";
import type { Line } from "../reasons/line.ts";
import { lineAfter } from "../reasons/line.ts";
import { LEVELS, type Theme } from "./themes.ts";

/** A position in which the side to act is to find a best action. */
export interface Puzzle {
  readonly id: string;
  readonly position: Position;
  readonly best: readonly [Action, ...Action[]];
  readonly theme: Theme;
  readonly level: number;
  /** Set if it is a mistake from one of the player's games. */
  readonly origin?: Origin;
}

export interface Origin {
  readonly played: Action;
  readonly opponent: string;
  /** When that game began. */
  readonly started: string;
}

/** An action that costs this much is a wrong answer. */
export const WRONG = 0.05;

/** An id spells its position out, so it can never stand for another. */
export function idOf({ p1, p2, ball, turn, skill }: Position): string {
  const zones = [...p1, ...p2, ...ball].join("");
  return turn === 1 && !skill ? zones : `${zones}-${turn}${skill?.join("") ?? ""}`;
}

export function puzzleAt({ p1, p2, ball, turn, skill }: Position): Puzzle {
  const position = { p1, p2, ball, turn, skill };
  const best = rateActions(position)
    .filter(({ loss }) => loss === 0)
    .map(({ action }) => action) as [Action, ...Action[]];
  const line = lineAfter(position, best[0]);
  const level = Math.min(LEVELS.length, Math.ceil(lookAhead(position, line) / 2));
  return { id: idOf(position), position, best, theme: themeOf(position, line), level };
}

/** How many actions it takes to see the shot that the best action leads to, or the last one that it prevents. */
function lookAhead(position: Position, best: Line): number {
  const lines = best.kick ? [best] : legalActions(position).map((a) => lineAfter(position, a));
  return Math.max(...lines.map(({ moves, kick }) => moves.length + (kick ? 1 : 0)));
}

function themeOf(position: Position, { moves: [first], kick }: Line): Theme {
  if (!first) return "shoot";
  const { kind } = first.outcome;
  if (kind === "tackle") return "tackle";
  if (kind === "collect") return "take";
  if (kind !== "run") return "dribble";
  if (kick && kick.before.turn !== position.turn) return "defend";
  if (carrier(position)) return "chase";
  if (legalActions(position).includes(zoneName(position.ball))) return "wait";
  return kick ? "race" : "ambush";
}
