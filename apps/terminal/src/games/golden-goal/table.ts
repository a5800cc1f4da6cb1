import { type Inputs, inputsOf, type Match, ofSeat, type Pair, type Seat } from "@ballpark/core";
import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
  isOnShotClock,
} from "@ballpark/golden-goal";
import { Random, type Time } from "@ballpark/rng-clock";
import { Observable } from "../../observable.ts";
import type { Settings } from "../../settings.ts";
import { peopleIn } from "../players.ts";
import { Session } from "../session.ts";
import { MatchClock } from "./match-clock.ts";
import type { GoldenGoalSetup } from "./setup.ts";
import { onTurn, type Turn, turnsOf } from "./turns.ts";

/** A match of Golden Goal, those who play it and its referee, with no screen. */
export class Table extends Observable {
  readonly session: Session<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;
  readonly match: Match<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;
  readonly names: Pair<string>;
  /** The seats of the people at this keyboard. */
  readonly people: readonly Seat[];
  readonly turns: Turn[];
  readonly clock: MatchClock;
  /** Once the coach has been on, it stays true. */
  isCoached: boolean;
  readonly #sitters: GoldenGoalSetup["sitters"];
  #clocksShown = "";

  /** `onStall` is called when the machine has slept through part of a timed match. */
  constructor(setup: GoldenGoalSetup, settings: Settings, time: Time, onStall?: () => void) {
    super();
    this.session = new Session(goldenGoal, setup, settings);
    this.match = this.session.match;
    this.names = this.session.names;
    this.people = peopleIn(setup);
    this.turns = setup.past ? turnsOf({ ...setup.past, config: setup.config }) : [];
    this.isCoached = setup.coach ?? false;
    this.#sitters = setup.sitters;
    const isTimed = this.state.config.seconds > 0;
    this.clock = new MatchClock(
      time,
      isTimed ? { onBeat: () => this.referee(), onStall } : undefined,
    );
    this.clock.set(this.#lastTurnAt);
    this.match.watch(onTurn((turn) => this.#follow(turn)));
  }

  get state(): GoldenGoalState {
    return this.match.state;
  }

  get awaitsPerson(): boolean {
    return !this.state.result && this.people.includes(this.state.turn);
  }

  get awaitsBot(): boolean {
    return !this.state.result && ofSeat(this.#sitters, this.state.turn).bot !== undefined;
  }

  /** Whole seconds to full time, in a timed match. */
  get timeLeft(): number | undefined {
    const { seconds } = this.state.config;
    return seconds > 0 ? Math.max(0, Math.ceil(seconds - this.clock.playedMs / 1000)) : undefined;
  }

  /** Whole seconds on the shot clock, while it runs. */
  get shotClockLeft(): number | undefined {
    if (!isOnShotClock(this.state) || this.awaitsBot) return undefined;
    return Math.max(0, Math.ceil(this.state.config.shotClock - this.#waitedMs / 1000));
  }

  act(action: Action): void {
    this.#play(inputsOf(this.state.turn, action));
  }

  call(call: string): void {
    this.#play({ call });
  }

  coach(): void {
    this.isCoached = true;
    this.session.tag("coached");
  }

  playBot(): void {
    const { state, seed, steps } = this.match;
    const seat = state.turn;
    // A stream for each step, so that a bot answers the same way after a take-back.
    const random = new Random(seed, "bot", seat, steps);
    const { bot } = ofSeat(this.#sitters, seat);
    if (bot) this.act(bot({ state, seat, legal: goldenGoal.legal(state, seat), random }));
  }

  /** Makes the call that is due, if one is. */
  referee(): void {
    // A bot's wait is only for show.
    const waitedMs = this.awaitsBot ? 0 : this.#waitedMs;
    const call = goldenGoal.dueCall?.(this.state, { playedMs: this.clock.playedMs, waitedMs });
    const clocks = `${this.timeLeft} ${this.shotClockLeft}`;
    if (call) this.call(call);
    else if (clocks !== this.#clocksShown) this.changed();
    this.#clocksShown = clocks;
  }

  /** Goes back to before a person's last action, clock and all. Returns whether there was one. */
  takeBack(): boolean {
    const steps = this.turns.findLastIndex(
      ({ before, move }) => !move.call && this.people.includes(before.turn),
    );
    const turn = this.turns[steps];
    if (!turn) return false;
    this.turns.length = steps;
    this.match.restore({ state: turn.before, steps });
    this.clock.set(this.#lastTurnAt);
    this.changed();
    return true;
  }

  get #lastTurnAt(): number {
    return this.turns.at(-1)?.move.at ?? 0;
  }

  get #waitedMs(): number {
    return this.clock.playedMs - this.#lastTurnAt;
  }

  #play(inputs: Inputs<Action>): void {
    this.match.play({ ...inputs, at: Math.round(this.clock.playedMs) });
  }

  #follow(turn: Turn): void {
    this.turns.push(turn);
    if (this.state.result) this.clock.pause();
    this.changed();
  }
}
