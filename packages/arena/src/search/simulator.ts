import type { Game, Inputs, Seat } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";

/** The rest of the time is for trying each input at least, so that a win in one is seen. */
const PLAYOUT_TIME = 0.8;

/** Rules to try things out on, with dice of one's own. It counts the steps that it takes. */
export class Simulator<State, Input extends string> {
  readonly game: Game<unknown, State, Input>;
  readonly random: Random;
  readonly budget: number;
  /** The share of its time that has gone. */
  readonly timeUsed: () => number;
  steps = 0;

  constructor(
    game: Game<unknown, State, Input>,
    random: Random,
    budget: number,
    timeUsed: () => number,
  ) {
    this.game = game;
    this.random = random;
    this.budget = budget;
    this.timeUsed = timeUsed;
  }

  /** Whether there is no more time for random play. */
  get isLate(): boolean {
    return this.timeUsed() >= PLAYOUT_TIME;
  }

  step(state: State, inputs: Inputs<Input>, roll: number): State {
    this.steps++;
    return this.game.step(state, inputs, roll).state;
  }

  /** A whole state that fits a seat's view. In a game without secrets, the view is one. */
  imagine(view: State, seat: Seat, random: Random = this.random): State {
    const { game } = this;
    return game.view && game.imagine ? game.imagine(view, seat, random) : view;
  }

  stepAtRandom(state: State): State {
    const { game, random } = this;
    const seats = game.seats(state);
    const p1 = seats.includes(1) ? random.pick(game.legal(state, 1)) : undefined;
    const p2 = seats.includes(2) ? random.pick(game.legal(state, 2)) : undefined;
    return this.step(state, { p1, p2 }, random.float());
  }

  /** 1 if seat 1 has won, -1 if it has lost, 0 for a draw, and `null` during play. */
  result(state: State): number | null {
    const winner = this.game.winner(state);
    if (winner === null) return null;
    return winner === "draw" ? 0 : 3 - 2 * winner;
  }
}
