// What follows an action when both sides play their best.
import type { Action, Outcome, Position, RatedAction } from "@ballpark/golden-goal";
import { edge, outcomes, rateActions } from "@ballpark/golden-goal";
import { landings } from "../words/odds.ts";

/** An action, and one way that it turned out. */
export interface Play {
  readonly before: Position;
  readonly action: Action;
  readonly outcome: Outcome;
}

export interface Kick {
  readonly before: Position;
  /** Of scoring. It is 0 if the goal is guarded. */
  readonly chance: number;
}

/** Moves, which are certain, up to the first kick. Without a kick, it is a stand-off. */
export interface Line {
  readonly moves: readonly Play[];
  readonly kick?: Kick | undefined;
}

/** A smaller edge is rounding: neither side can force anything. */
const LEVEL = 1e-9;

export function moveOf(before: Position, action: Action): Play {
  return { before, action, outcome: outcomes(before, action)[0] as Outcome };
}

export function lineAfter(position: Position, action: Action): Line {
  if (action === "kick") return { moves: [], kick: kickFrom(position) };
  const move = moveOf(position, action);
  const { moves, kick } = bestLine(move.outcome.position);
  return { moves: [move, ...moves], kick };
}

/** One line of best actions. */
export function bestLine(start: Position): Line {
  const moves: Play[] = [];
  // An edge grows with each best action, since the kick comes nearer, so this cannot go round.
  for (let position = start; Math.abs(edge(position)) >= LEVEL; ) {
    const best = rateActions(position).filter(({ loss }) => loss === 0);
    const { action } = best.find((each) => each.action === "kick") ?? (best[0] as RatedAction);
    if (action === "kick") return { moves, kick: kickFrom(position) };
    moves.push(moveOf(position, action));
    position = (moves.at(-1) as Play).outcome.position;
  }
  return { moves };
}

function kickFrom(before: Position): Kick {
  return { before, chance: landings(before).find(({ kind }) => kind === "goal")?.chance ?? 0 };
}
