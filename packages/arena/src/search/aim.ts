import type { Seat } from "@ballpark/core";
import type { Simulator } from "./simulator.ts";

const SCOUTS = 16;
const SCOUTING_SHARE = 0.2;
const SCOUTING_TIME = 0.3;
const SHORT_PLAYOUT = 4;
const LONG_PLAYOUT = 200;

/** What a search strives for. All worth is from the side of seat 1, and a win is worth 1. */
export interface Aim<State> {
  /** What the score is worth. Only its changes count. */
  readonly points: (state: State) => number;
  /** What is left of any worth for each step that it takes to get, so that nothing is put off. */
  readonly discount: number;
  /** The most steps in a random playout. */
  readonly horizon: number;
  /** Whether seat 1 plays by itself. */
  readonly isAlone: boolean;
}

/**
 * Finds out by random play what kind of game this is. One that surely ends is played out, and only
 * its result counts. Where random play wanders, its end says little about its start, so playouts
 * are short and the lead counts too. A player alone always plays for the score as well.
 */
export function chooseAim<State, Input extends string>(
  simulator: Simulator<State, Input>,
  start: State,
  seat: Seat,
): Aim<State> {
  const { game, budget } = simulator;
  const ends: State[] = [];
  let isAlone = seat === 1;
  let surelyEnds = true;
  do {
    let state = start;
    const limit = Math.min(simulator.steps + LONG_PLAYOUT, budget / 2);
    while (
      simulator.steps < limit &&
      simulator.timeUsed() < SCOUTING_TIME &&
      game.winner(state) === null
    ) {
      isAlone &&= !game.seats(state).includes(2);
      state = simulator.stepAtRandom(state);
    }
    ends.push(state);
    surelyEnds = game.winner(state) !== null;
  } while (surelyEnds && ends.length < SCOUTS && simulator.steps < SCOUTING_SHARE * budget);

  const lead = (state: State): number => {
    const score = game.score?.(state);
    return score ? score[0] - (isAlone ? 0 : score[1]) : 0;
  };
  const swing = Math.max(...ends.map((end) => Math.abs(lead(end) - lead(start))));
  // Scores come in any size. The widest swing seen is worth half a win.
  const points = (state: State): number => lead(state) / (2 * (swing || 1));
  if (!surelyEnds) return { points, discount: 0.98, horizon: SHORT_PLAYOUT, isAlone };
  // Hardly any hurry, or a quick win would be worth more than a high score.
  if (isAlone && game.score) return { points, discount: 0.9999, horizon: LONG_PLAYOUT, isAlone };
  return { points: () => 0, discount: 0.99, horizon: LONG_PLAYOUT, isAlone };
}
