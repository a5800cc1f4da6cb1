import {
  type Bot,
  inputsOf,
  Match,
  type Move,
  ofSeat,
  type Pair,
  type Seat,
  type Step,
} from "@ballpark/core";
import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
} from "@ballpark/golden-goal";
import { Random } from "@ballpark/rng-clock";
import { Observable } from "../../observable.ts";

/** A step that has been played, with the state it started from. */
export interface Turn extends Step<GoldenGoalState, GoldenGoalEvent> {
  readonly before: GoldenGoalState;
}

export interface TableOptions {
  readonly config: Partial<GoldenGoalConfig>;
  readonly seed: string;
  readonly names: Pair<string>;
  /** A bot for each seat that no person sits in. */
  readonly bots: Pair<Bot<GoldenGoalState, Action> | undefined>;
}

/** A match of Golden Goal and those who play it, with no screen. */
export class Table extends Observable {
  readonly match: Match<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;
  readonly names: Pair<string>;
  readonly turns: Turn[] = [];
  readonly #bots: TableOptions["bots"];

  constructor({ config, seed, names, bots }: TableOptions) {
    super();
    this.match = new Match(goldenGoal, config, seed);
    this.names = names;
    this.#bots = bots;
  }

  get state(): GoldenGoalState {
    return this.match.state;
  }

  /** The seats of the people at this keyboard. */
  get people(): Seat[] {
    return ([1, 2] as const).filter((seat) => !ofSeat(this.#bots, seat));
  }

  get awaitsPerson(): boolean {
    return !this.state.result && this.people.includes(this.state.turn);
  }

  get awaitsBot(): boolean {
    return !this.state.result && ofSeat(this.#bots, this.state.turn) !== undefined;
  }

  act(action: Action): void {
    this.#play(inputsOf(this.state.turn, action));
  }

  call(call: string): void {
    this.#play({ call });
  }

  playBot(): void {
    const { state, seed, steps } = this.match;
    const seat = state.turn;
    // A stream for each step, so that a bot answers the same way after a take-back.
    const random = new Random(seed, "bot", seat, steps);
    const bot = ofSeat(this.#bots, seat);
    if (bot) this.act(bot({ state, seat, legal: goldenGoal.legal(state, seat), random }));
  }

  #play(move: Move<Action>): void {
    const before = this.state;
    this.turns.push({ before, ...this.match.play(move) });
    this.changed();
  }
}
