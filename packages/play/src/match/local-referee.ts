import type { Game, InputOf, Inputs, Seat } from "@ballpark/core";
import { otherSeat, resignation } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { Stopwatch } from "@ballpark/rng-clock";
import type { RecordedMatch } from "./recorded-match.ts";
import type { RefereeListener, TurnReferee } from "./turn-referee.ts";
import { isTimed } from "./turn-referee.ts";

/** Referees a turn-based match on this machine. */
export class LocalReferee<G extends Game> implements TurnReferee<G> {
  readonly isHeld = false;
  readonly isBusy = false;
  readonly #recorded: RecordedMatch<G>;
  readonly #time: Time;
  readonly #listener: RefereeListener;
  readonly #chosen = new Map<Seat, InputOf<G>>();
  readonly #offers = new Map<Seat, string>();
  readonly #unwatch: () => void;
  #clock: Stopwatch;
  #isBeating = false;

  constructor(recorded: RecordedMatch<G>, time: Time, listener: RefereeListener) {
    this.#recorded = recorded;
    this.#time = time;
    this.#listener = listener;
    this.#clock = new Stopwatch(time);
    this.#clock.set(recorded.setup.past?.leftAt ?? this.#lastTurnAt);
    this.#beginStep();
    this.#unwatch = recorded.match.watch({
      onStep: () => this.#beginStep(),
      onRestore: () => {
        this.#clock.set(this.#lastTurnAt);
        this.#beginStep();
      },
    });
  }

  get playedMs(): number {
    return this.#clock.elapsedMs;
  }

  hasChosen(seat: Seat): boolean {
    return this.#chosen.has(seat);
  }

  offerBy(seat: Seat): string | undefined {
    return this.#offers.get(seat);
  }

  submit(seat: Seat, input: InputOf<G>): void {
    const { game, state } = this.#recorded.match;
    this.#chosen.set(seat, input);
    if (game.seats(state).every((each) => this.#chosen.has(each)))
      this.#play({ p1: this.#chosen.get(1), p2: this.#chosen.get(2) });
    else this.#listener.onChange();
  }

  ask(seat: Seat, call: string): void {
    this.#offers.set(seat, call);
    if (call === resignation(seat) || call === this.offerBy(otherSeat(seat))) this.#play({ call });
    else this.#listener.onChange();
  }

  run(isRunning: boolean): void {
    if (isRunning && this.#recorded.match.winner === null) this.#clock.start();
    else this.#clock.pause();
  }

  enforceClock(): void {
    const { game, state, winner } = this.#recorded.match;
    const { playedMs } = this;
    const waitedMs = this.#listener.isWaitForShow() ? 0 : playedMs - this.#lastTurnAt;
    const call = winner === null ? game.dueCall?.(state, { playedMs, waitedMs }) : undefined;
    if (call !== undefined) this.#play({ call });
  }

  pass(ms: number): void {
    this.#clock.set(this.playedMs + ms);
  }

  close(): void {
    this.#clock.pause();
    this.#unwatch();
  }

  get #lastTurnAt(): number {
    return this.#recorded.turns.at(-1)?.move.at ?? 0;
  }

  #play(inputs: Inputs<InputOf<G>>): void {
    const { match } = this.#recorded;
    match.play(match.game.realTime ? inputs : { ...inputs, at: Math.round(this.playedMs) });
  }

  #beginStep(): void {
    const { match } = this.#recorded;
    this.#chosen.clear();
    this.#offers.clear();
    if (match.winner !== null) this.#clock.pause();
    else if (!this.#isBeating && isTimed<G>(match)) this.#startBeating();
  }

  /** Only a match with a call to fall due needs watching, so any other costs nothing while it waits. */
  #startBeating(): void {
    const { elapsedMs, running } = this.#clock;
    this.#isBeating = true;
    if (!this.#recorded.match.game.realTime) this.#recorded.readClock = () => this.playedMs;
    this.#clock = new Stopwatch(this.#time, this.#listener);
    this.#clock.set(elapsedMs);
    if (running) this.#clock.start();
  }
}
