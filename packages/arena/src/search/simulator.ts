import type { Game, Inputs, Seat } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";

const WORTH = { 1: 1, 2: -1, draw: 0 } as const;

/** Rules to try things out on, with dice of one's own. It counts the steps that it takes. */
export class Simulator<State, Input extends string> {
  readonly game: Game<unknown, State, Input>;
  readonly random: Random;
  readonly budget: number;
  steps = 0;

  constructor(game: Game<unknown, State, Input>, random: Random, budget: number) {
    this.game = game;
    this.random = random;
    this.budget = budget;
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
    const seats = this.game.seats(state);
    const any = (seat: Seat): Input | undefined =>
      seats.includes(seat) ? this.random.pick(this.game.legal(state, seat)) : undefined;
    return this.step(state, { p1: any(1), p2: any(2) }, this.random.float());
  }

  /** 1 if seat 1 has won, -1 if it has lost, 0 for a draw, and `null` during play. */
  result(state: State): number | null {
    const winner = this.game.winner(state);
    return winner === null ? null : WORTH[winner];
  }
}
