import type { EventOf, Game, InputOf, Seat, StateOf, StepOf } from "@ballpark/core";
import { Observable, Signal } from "@ballpark/platform";
import type { Time } from "@ballpark/rng-clock";
import { Clock } from "@ballpark/rng-clock";
import { BotSeats } from "./bot-seats.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import type { Source } from "./source.ts";
import { seatIsEmpty } from "./source.ts";
import type { TickReferee } from "./tick-referee.ts";
import { localTicks, networkTicks } from "./tick-referee.ts";

/** Why a game stands still. */
export type Hold = "help" | "pause" | "leave" | "keys" | "reload";

/** A shorter delay is a busy machine: its time is dropped, but play goes on. */
const SLEEP_MS = 1500;
const STILL_FRAME_MS = 250;
/** The game waits for a slow bot, and then makes up no more ticks than this. */
const MOST_OWED = 4;

export interface TickOptions<G extends Game> {
  readonly time: Time;
  /** The source of the seats that people at this keyboard have. */
  readonly people: Source<G>;
  /** Called after each batch of ticks. */
  draw(): void;
  /** Called after each tick, even one that was sat out. Over a network, both are predictions. */
  onTick(state: StateOf<G>, events: readonly EventOf<G>[]): void;
  /** How long to count in before play starts or goes on from this state. */
  countInMs(state: StateOf<G>): number;
}

/** Plays a match in real time, whoever its inputs come from. Its listeners hear only of holds and the end. */
export class TickDriver<G extends Game = Game> extends Observable {
  readonly recorded: RecordedMatch<G>;
  /** Play has stopped, so keys that were down may come up unseen. */
  readonly stopped: Signal = new Signal();
  hold: Hold | undefined;
  readonly #options: TickOptions<G>;
  readonly #referee: TickReferee<G>;
  readonly #bots: BotSeats<G>;
  readonly #clock: Clock;
  #countIn = { left: 0, ticks: 1 };
  /** Ticks that are due, and wait for a bot's answer. */
  #owed = 0;
  #cancelStillFrame: (() => void) | undefined;

  constructor(recorded: RecordedMatch<G>, options: TickOptions<G>) {
    super();
    const { connection, match } = recorded;
    this.recorded = recorded;
    this.#options = options;
    this.#referee = connection
      ? networkTicks<G>(connection, () => this.#follow())
      : localTicks<G>(match);
    this.#bots = new BotSeats(recorded, options.time, () => {
      this.#playOwed();
      if (this.#owed === 0) options.draw();
    });
    this.#clock = new Clock({
      time: options.time,
      ticksPerSecond: match.game.stepsPerSecond,
      onTick: () => (this.#countIn.left > 0 ? this.#countIn.left-- : this.#tick()),
      onFrame: () => options.draw(),
      maxCatchUpMs: 500,
      onStall: (ms) => ms > SLEEP_MS && this.holdFor("pause"),
    });
  }

  /** The state to draw. */
  get state(): StateOf<G> {
    return this.#referee.state;
  }

  get isOver(): boolean {
    return this.recorded.match.winner !== null;
  }

  /** 3, 2 or 1 while play is counted in, and otherwise 0. */
  get countIn(): number {
    return Math.ceil((3 * this.#countIn.left) / this.#countIn.ticks);
  }

  holdFor(hold: Hold): void {
    if (this.isOver) return;
    this.hold = hold;
    this.#referee.pause(true);
    this.recorded.flush();
    this.#follow();
  }

  /** Starts play, or counts back in to it. */
  resume(): void {
    this.hold = undefined;
    this.#referee.pause(false);
    this.#follow();
  }

  /** Makes one of the referee's calls between two ticks. Returns whether the rules allow it now. */
  call(call: string): boolean {
    const { match, connection } = this.recorded;
    const isOpen = !connection && !this.isOver && match.game.calls(match.state).includes(call);
    if (isOpen) this.#show(match.play({ call }));
    return isOpen;
  }

  resign(seat: Seat): void {
    if (!this.isOver) this.#referee.resign(seat);
    this.#follow();
  }

  close(): void {
    this.#bots.close();
    this.#referee.close();
    this.#stop();
  }

  /** The clock runs whenever the referee lets it, whichever side has paused. */
  #follow(): void {
    if (this.isOver || !this.#referee.isRunning) {
      this.#stop();
      this.#drawStill();
    } else if (!this.#clock.running) {
      const { game, state } = this.recorded.match;
      const ticks = Math.round((this.#options.countInMs(state) * game.stepsPerSecond) / 1000);
      this.#countIn = { left: ticks, ticks: ticks || 1 };
      this.#cancelStillFrame?.();
      this.#clock.start();
    }
    this.changed();
  }

  #stop(): void {
    this.#countIn.left = 0;
    this.#owed = 0;
    this.#clock.pause();
    this.#cancelStillFrame?.();
    this.stopped.emit();
  }

  /** While the clock stands, a peer's ping still changes, and its last ticks still arrive. */
  #drawStill(): void {
    if (!this.recorded.connection || this.recorded.connection.status === "closed") return;
    this.#cancelStillFrame = this.#options.time.after(STILL_FRAME_MS, () => {
      this.#options.draw();
      this.#drawStill();
    });
  }

  #tick(): void {
    this.#owed = Math.min(this.#owed + 1, MOST_OWED);
    this.#playOwed();
  }

  #playOwed(): void {
    while (this.#owed > 0) {
      const { game, state, steps } = this.recorded.match;
      const playedMs = (steps * 1000) / game.stepsPerSecond;
      const due = game.dueCall?.(state, { playedMs, waitedMs: 0 });
      const answers = this.#bots.ask(due === undefined ? game.seats(state) : []);
      if (!answers) return;
      this.#owed--;
      if (due === undefined || !this.call(due))
        this.#show(this.#referee.tick((seat) => this.#inputOf(seat, answers.get(seat))));
    }
  }

  #show(step: StepOf<G> | undefined): void {
    this.#options.onTick(this.state, step?.events ?? []);
    if (this.isOver) this.#follow();
  }

  /** A seat that has no input, or none that is legal just now, does nothing. */
  #inputOf(seat: Seat, answer: InputOf<G> | undefined): InputOf<G> | undefined {
    const { game } = this.recorded.match;
    const { state } = this;
    if (game.winner(state) !== null || !game.seats(state).includes(seat)) return undefined;
    const isPerson = this.recorded.people.includes(seat);
    if (!isPerson && !this.#bots.has(seat)) throw seatIsEmpty(this.recorded.entry);
    const input = isPerson ? this.#options.people(state, seat) : answer;
    const legal = game.legal(state, seat);
    return input !== undefined && legal.includes(input) ? input : legal[0];
  }
}
