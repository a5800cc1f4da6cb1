import { ofSeat, type Pair, withSeat } from "@ballpark/core";
import { sameZone } from "./field.ts";
import { outcomes } from "./outcomes.ts";
import type { Position } from "./position.ts";
import { edge, outcomeEdge, type RatedAction, rateActions } from "./solver.ts";
import type { GoldenGoalEvent } from "./state.ts";

/** A step of a match: the position it began in, and what happened. */
export interface ReviewedStep {
  readonly before: Position;
  readonly events: readonly GoldenGoalEvent[];
}

/** An action that was not the best. */
export interface Mistake {
  /** Which action of the match it was, counted from 1. */
  readonly number: number;
  /** Where in the review's `edges` its position is. */
  readonly edgeIndex: number;
  readonly position: Position;
  readonly played: RatedAction;
  readonly better: RatedAction;
}

/**
 * Where a result came from. Every figure is from Player 1's side, and they add up:
 * `kickOff + choices[0] + choices[1] + luck[0] + luck[1] + discount = goals + unplayed`.
 */
export interface Review {
  /** The edge before each action, with ±1 after each goal, and the last edge if play was cut short. */
  readonly edges: readonly number[];
  /** Costliest first. */
  readonly mistakes: readonly Mistake[];
  /** The edge of the kick-off, or of all of them in a timed match. */
  readonly kickOff: number;
  /** What each side gave away by not taking the best action. */
  readonly choices: Pair<number>;
  /** How much better or worse than expected each side's kicks landed. */
  readonly luck: Pair<number>;
  /** What edges gain merely by the goal coming one action nearer. */
  readonly discount: number;
  /** Player 1's goals less Player 2's. */
  readonly goals: number;
  /** The edge of the last position, if the match ended with the ball in play. */
  readonly unplayed: number;
}

/**
 * Reviews a match, or the part of it played so far. With `maxMistakes` it keeps only that many of
 * the costliest, and so holds on to few positions however long the match is.
 */
export function review(
  steps: Iterable<ReviewedStep>,
  { maxMistakes = Infinity }: { readonly maxMistakes?: number } = {},
): Review {
  const edges: number[] = [];
  const mistakes: Mistake[] = [];
  let choices: Pair<number> = [0, 0];
  let luck: Pair<number> = [0, 0];
  let [number, kickOff, discount, goals] = [0, 0, 0, 0];
  let ballInPlay: number | undefined;
  const keepCostliest = (): void =>
    void mistakes.sort((a, b) => b.played.loss - a.played.loss).splice(maxMistakes);

  for (const { before: position, events } of steps) {
    const event = events.find((each) => "action" in each);
    if (!event) continue;
    const { seat, action, to } = event;
    const rated = rateActions(position);
    const played = rated.find((each) => each.action === action);
    const outcome = played && outcomes(position, action).find((each) => sameZone(each.to, to));
    if (!played || !outcome) throw new RangeError(`Action ${number + 1} does not fit its position`);

    number++;
    const expected = edge(position);
    const realised = outcomeEdge(position, outcome);
    edges.push(expected);
    if (ballInPlay === undefined) kickOff += expected;
    if (played.loss > 0)
      mistakes.push({
        number,
        edgeIndex: edges.length - 1,
        position,
        played,
        better: rated[0] as RatedAction,
      });
    if (mistakes.length > 2 * maxMistakes) keepCostliest();
    choices = withSeat(choices, seat, ofSeat(choices, seat) + played.edge - expected);
    luck = withSeat(luck, seat, ofSeat(luck, seat) + realised - played.edge);

    ballInPlay = outcome.kind === "goal" ? undefined : edge(outcome.position);
    if (ballInPlay === undefined) {
      goals += realised;
      edges.push(realised);
    } else {
      discount += ballInPlay - realised;
    }
  }
  if (ballInPlay !== undefined) edges.push(ballInPlay);
  keepCostliest();
  return { edges, mistakes, kickOff, choices, luck, discount, goals, unplayed: ballInPlay ?? 0 };
}
