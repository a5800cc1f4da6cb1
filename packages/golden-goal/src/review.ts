import { ofSeat, type Pair, type Seat, withSeat } from "@ballpark/core";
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

/** How much a review keeps. */
export interface ReviewOptions {
  /** With this, it keeps only the costliest, and so holds on to few positions however long the match is. */
  readonly maxMistakes?: number;
}

/** Reviews a match, or the part of it played so far. */
export function review(steps: Iterable<ReviewedStep>, options: ReviewOptions = {}): Review {
  const reviewer = new Reviewer(options);
  for (const step of steps) reviewer.add(step);
  return reviewer.review();
}

/** Reviews a match one step at a time, so that a long one need not be done at once. */
export class Reviewer {
  readonly #maxMistakes: number;
  readonly #edges: number[] = [];
  readonly #mistakes: Mistake[] = [];
  #choices: Pair<number> = [0, 0];
  #luck: Pair<number> = [0, 0];
  #lost: Pair<number> = [0, 0];
  #atStake: Pair<number> = [0, 0];
  #actions = 0;
  #kickOff = 0;
  #discount = 0;
  #goals = 0;
  #ballInPlay: number | undefined;

  /** Starts with no steps. */
  constructor({ maxMistakes = Infinity }: ReviewOptions = {}) {
    this.#maxMistakes = maxMistakes;
  }

  /** Takes the next step, and rates its action. A step with none, such as full time, gives nothing. */
  add({ before: position, events }: ReviewedStep): RatedAction | undefined {
    const event = events.find((each) => "action" in each);
    if (!event) return undefined;
    const { seat, action, to } = event;
    const rated = rateActions(position);
    const played = rated.find((each) => each.action === action);
    const outcome = played && outcomes(position, action).find((each) => sameZone(each.to, to));
    if (!played || !outcome)
      throw new RangeError(`Action ${this.#actions + 1} does not fit its position`);

    const number = ++this.#actions;
    const expected = edge(position);
    const realised = outcomeEdge(position, outcome);
    const edgeIndex = this.#edges.push(expected) - 1;
    if (this.#ballInPlay === undefined) this.#kickOff += expected;
    if (played.loss > 0)
      this.#mistakes.push({ number, edgeIndex, position, played, better: rated[0] as RatedAction });
    if (this.#mistakes.length > 2 * this.#maxMistakes) this.#keepCostliest();
    this.#choices = withSeat(
      this.#choices,
      seat,
      ofSeat(this.#choices, seat) + played.edge - expected,
    );
    this.#luck = withSeat(this.#luck, seat, ofSeat(this.#luck, seat) + realised - played.edge);
    this.#lost = plus(this.#lost, seat, played.loss);
    this.#atStake = plus(this.#atStake, seat, Math.max(...rated.map(({ loss }) => loss)));

    this.#ballInPlay = outcome.kind === "goal" ? undefined : edge(outcome.position);
    if (this.#ballInPlay === undefined) {
      this.#goals += realised;
      this.#edges.push(realised);
    } else {
      this.#discount += this.#ballInPlay - realised;
    }
    return played;
  }

  /**
   * The share of what was at stake that a side has kept: 1 if each of its actions was a best one,
   * and 0 if each was a worst one. It is `null` until the side has had a choice that mattered.
   */
  accuracy(seat: Seat): number | null {
    const atStake = ofSeat(this.#atStake, seat);
    return atStake > 0 ? 1 - ofSeat(this.#lost, seat) / atStake : null;
  }

  /** The review of the steps so far. */
  review(): Review {
    this.#keepCostliest();
    return {
      edges: this.#edges.concat(this.#ballInPlay ?? []),
      mistakes: [...this.#mistakes],
      kickOff: this.#kickOff,
      choices: this.#choices,
      luck: this.#luck,
      discount: this.#discount,
      goals: this.#goals,
      unplayed: this.#ballInPlay ?? 0,
    };
  }

  #keepCostliest(): void {
    this.#mistakes.sort((a, b) => b.played.loss - a.played.loss).splice(this.#maxMistakes);
  }
}

function plus(pair: Pair<number>, seat: Seat, amount: number): Pair<number> {
  return withSeat(pair, seat, ofSeat(pair, seat) + amount);
}
