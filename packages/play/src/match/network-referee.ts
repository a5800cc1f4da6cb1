import type { Game, InputOf, Seat } from "@ballpark/core";
import { inputsOf, otherSeat, resignation } from "@ballpark/core";
import type { ConnectionOf } from "@ballpark/netplay";
import type { Time } from "@ballpark/rng-clock";
import { Stopwatch } from "@ballpark/rng-clock";
import type { RefereeListener, TurnReferee } from "./turn-referee.ts";
import { isTimed } from "./turn-referee.ts";

/** Hands this side's moves to a network match, whose host puts them in order and keeps the clock. */
export class NetworkReferee<G extends Game> implements TurnReferee<G> {
  readonly #connection: ConnectionOf<G>;
  readonly #round: ConnectionOf<G>["turns"];
  /** It only beats, so that the clocks on screen move. */
  readonly #beats: Stopwatch;
  readonly #unsubscribe: () => void;

  constructor(connection: ConnectionOf<G>, time: Time, listener: RefereeListener) {
    this.#connection = connection;
    this.#round = connection.turns;
    this.#beats = new Stopwatch(time, isTimed<G>(this.#round.match) ? listener : undefined);
    this.#unsubscribe = connection.subscribe(() => {
      if (this.#round.match.winner !== null) this.#beats.pause();
      listener.onChange();
    });
  }

  get playedMs(): number {
    return this.#round.playedMs;
  }

  get isHeld(): boolean {
    return !this.#connection.isRunning;
  }

  get isBusy(): boolean {
    const { seat } = this.#connection;
    const call = this.offerBy(seat);
    const isEnding =
      call !== undefined && (call === resignation(seat) || call === this.offerBy(otherSeat(seat)));
    return this.#round.isBusy || isEnding;
  }

  hasChosen(seat: Seat): boolean {
    return this.#round.hasChosen(seat);
  }

  offerBy(seat: Seat): string | undefined {
    return this.#round.offerBy(seat);
  }

  submit(seat: Seat, input: InputOf<G>): void {
    this.#round.ask(inputsOf(seat, input));
  }

  ask(_: Seat, call: string): void {
    this.#round.ask({ call });
  }

  run(isRunning: boolean): void {
    if (this.#connection.round !== this.#round) return;
    this.#connection.pause(!isRunning);
    if (isRunning && this.#round.match.winner === null) this.#beats.start();
    else this.#beats.pause();
  }

  /** The host's connection makes the calls that fall due. */
  enforceClock(): void {}

  /** Two people play in real time. */
  pass(): void {}

  close(): void {
    this.#beats.pause();
    this.#unsubscribe();
  }
}
