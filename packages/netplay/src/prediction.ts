import { Match, type Seat, type Snapshot, type Step } from "@ballpark/core";
import { withKey } from "./keyed-match.ts";
import { type Intent, madeLegal, tickInputs } from "./tick-inputs.ts";

/** A real-time match as one seat sees it: played on beyond the ticks that are confirmed. */
export class Prediction<State, Event> {
  readonly #match: Match<unknown, State, string, Event>;
  readonly #seat: Seat;
  #beforeLastTick: State;

  constructor({ game, config, seed }: Match<unknown, State, string, Event>, seat: Seat) {
    this.#match = new Match(game, config as object, seed);
    this.#seat = seat;
    this.#beforeLastTick = this.#match.state;
  }

  get state(): State {
    return this.#match.state;
  }

  /** The seat's way of doing nothing. A predicted end may not come true, so it has one then too. */
  get idle(): Intent {
    const { game, state, winner } = this.#match;
    return madeLegal(game, winner === null ? state : this.#beforeLastTick, this.#seat, undefined);
  }

  /** Takes a tick. After a predicted end, nothing happens. */
  play(own: Intent, others: Intent): Step<State, Event> {
    const { game, state, winner } = this.#match;
    if (winner !== null) return { state, events: [] };
    this.#beforeLastTick = state;
    return this.#match.play(withKey(this.#match, tickInputs(game, state, this.#seat, own, others)));
  }

  /** Starts again from a confirmed point, with the seat's intents since and one guess at the other's. */
  replay(from: Snapshot<State>, own: readonly Intent[], guess: Intent): void {
    this.#match.restore(from);
    for (const intent of own) this.play(intent, guess);
  }
}
