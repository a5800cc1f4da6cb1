import type { Game, InputOf, MatchOf, Seat, StateOf, StepOf } from "@ballpark/core";
import { resignation } from "@ballpark/core";
import type { ConnectionOf } from "@ballpark/netplay";

/** Whoever puts a real-time match's ticks together: this side alone, or both sides with rollback. */
export interface TickReferee<G extends Game = Game> {
  /** The state to draw. Over a network, it is a prediction. */
  readonly state: StateOf<G>;
  /** Whether nobody has paused, and the line is up. */
  readonly isRunning: boolean;
  /** Plays one tick with the inputs of the seats on this side. Gives nothing if it is sat out. */
  tick(inputOf: (seat: Seat) => InputOf<G> | undefined): StepOf<G> | undefined;
  resign(seat: Seat): void;
  pause(on: boolean): void;
  close(): void;
}

export function localTicks<G extends Game>(match: MatchOf<G>): TickReferee<G> {
  let isPaused = true;
  return {
    get state() {
      return match.state;
    },
    get isRunning() {
      return !isPaused;
    },
    tick: (inputOf) => match.play({ p1: inputOf(1), p2: inputOf(2) }),
    resign: (seat) => void match.play({ call: resignation(seat) }),
    pause(on) {
      isPaused = on;
    },
    close() {},
  };
}

/** `onChange` is called when the other side or the line has done something. */
export function networkTicks<G extends Game>(
  connection: ConnectionOf<G>,
  onChange: () => void,
): TickReferee<G> {
  const round = connection.rollback;
  return {
    get state() {
      return round.state;
    },
    get isRunning() {
      return connection.isRunning;
    },
    tick: (inputOf) => round.tick(inputOf(connection.seat)),
    resign: () => void connection.part(),
    pause(on) {
      if (connection.round === round) connection.pause(on);
    },
    close: connection.subscribe(onChange),
  };
}
