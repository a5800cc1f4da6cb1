// All that a review shows of a match. It keeps a few numbers for each action, and no states.
import type { MatchOf, Move, Pair, Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import type {
  Action,
  GoldenGoalState,
  Mistake,
  RatedAction,
  Review,
  ReviewedStep,
} from "@ballpark/golden-goal";
import { edge, Reviewer, rateActions, solveSome } from "@ballpark/golden-goal";
import type { GoldenGoal } from "../rules.ts";
import { type Rating, ratingOf } from "../words/coach.ts";

export type Step = ReviewedStep & { readonly state: GoldenGoalState };

export interface Side {
  /** From 0 to 1, or `null` if it had no choice that mattered. */
  readonly accuracy: number | null;
  readonly counts: Readonly<Record<Rating, number>>;
}

export type ListedMistake = Omit<Mistake, "edgeIndex">;

export interface Analysis {
  readonly review: Review;
  /** The costliest weak and bad actions, with those of the people at this device first. */
  readonly mistakes: readonly ListedMistake[];
  readonly sides: Pair<Side>;
  /** Nothing if no step was played. */
  readonly end: GoldenGoalState | undefined;
  /** For each action, the number of steps before it. A referee's call is a step, but no action. */
  readonly steps: readonly number[];
  readonly ratings: readonly Rating[];
  /** The edge at the start and after each action, with ±1 for a goal. */
  readonly edges: readonly number[];
}

/** Work that can be put down at each `yield`, which gives how far it has come. */
export type Work<T> = Generator<number, T, void>;

const STEPS_PER_SLICE = 128;

function* solving(withSkill: boolean): Work<void> {
  while (!solveSome(withSkill)) yield 0;
}

function isMistake(rating: Rating | undefined): boolean {
  return rating === "weak" || rating === "bad";
}

/** It counts its way in steps. */
export function* analysing(
  played: Iterable<Step>,
  maxMistakes: number,
  people: readonly Seat[] = [],
): Work<Analysis> {
  const reviewer = new Reviewer({ maxMistakes });
  const none = (): Record<Rating, number> => ({ best: 0, good: 0, weak: 0, bad: 0 });
  const counts = [none(), none()] as const;
  const steps: number[] = [];
  const ratings: Rating[] = [];
  const edges: number[] = [];
  const mistakes: ListedMistake[] = [];
  const isOwn = ({ position }: ListedMistake): number => Number(people.includes(position.turn));
  let end: GoldenGoalState | undefined;
  let count = 0;
  for (const step of played) {
    const { before, state, events } = step;
    if (count === 0) {
      yield* solving(before.skill !== null);
      edges.push(edge(before));
    }
    const rated = reviewer.add(step);
    if (rated) {
      const rating = ratingOf(rated);
      ofSeat(counts, before.turn)[rating]++;
      steps.push(count);
      ratings.push(rating);
      if (isMistake(rating)) {
        const better = rateActions(before)[0] as RatedAction;
        mistakes.push({ number: steps.length, position: before, played: rated, better });
        mistakes
          .sort((a, b) => isOwn(b) - isOwn(a) || b.played.loss - a.played.loss)
          .splice(maxMistakes);
      }
      const isGoal = events.some(({ type }) => type === "goal");
      edges.push(isGoal ? ofSeat([1, -1], before.turn) : edge(state));
    }
    end = state;
    if (++count % STEPS_PER_SLICE === 0) yield count;
  }
  const side = (seat: Seat): Side => ({
    accuracy: reviewer.accuracy(seat),
    counts: ofSeat(counts, seat),
  });
  return {
    review: reviewer.review(),
    mistakes,
    sides: [side(1), side(2)],
    end,
    steps,
    ratings,
    edges,
  };
}

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** Plays each move when its step is asked for. */
export function* playedOut(match: MatchOf<GoldenGoal>, moves: readonly Move[]): Generator<Step> {
  for (const move of moves) {
    const before = match.state;
    const { state, events } = match.play(move as Move<Action>);
    yield { before, state, events };
  }
}

/** The nearest weak or bad action after this one, or with -1 before it. */
export function nextMistake(
  { ratings }: Analysis,
  from: number,
  direction: 1 | -1,
): number | undefined {
  for (let index = from + direction; index >= 0 && index < ratings.length; index += direction) {
    if (isMistake(ratings[index])) return index;
  }
  return undefined;
}
