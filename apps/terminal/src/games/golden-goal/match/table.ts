import { printable } from "@ballpark/ascii-renderer";
import {
  type Inputs,
  inputsOf,
  ofSeat,
  otherSeat,
  type Pair,
  resignation,
  type Seat,
} from "@ballpark/core";
import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
  isOnShotClock,
} from "@ballpark/golden-goal";
import type { Turns } from "@ballpark/netplay";
import { Random, type Time } from "@ballpark/rng-clock";
import { Observable } from "../../../observable.ts";
import { peopleIn } from "../../players.ts";
import type { GoldenGoalSession } from "../setup.ts";
import { MatchClock } from "./match-clock.ts";
import { onTurn, type Turn, turnsOf } from "./turns.ts";

type Remote = Turns<GoldenGoalConfig, GoldenGoalState, Action, GoldenGoalEvent>;

/** The other calls, resigning and agreeing on a draw, are a person's own doing. */
const CLOCK_CALLS = ["full-time", "shot-clock"];

/** A match of Golden Goal, those who play it and its referee, with no screen. */
export class Table extends Observable {
  readonly session: GoldenGoalSession;
  readonly names: Pair<string>;
  /** The seats of the people at this keyboard. */
  readonly people: readonly Seat[];
  readonly turns: Turn[];
  readonly clock: MatchClock;
  /** Once the coach has been on, it stays true. */
  isCoached: boolean;
  /** Whether this side has stopped play. */
  isPaused = false;
  /** In a network match, moves are asked of it, and it keeps the time. */
  readonly #remote: Remote | undefined;
  readonly #unsubscribe: (() => void) | undefined;
  readonly #unwatch: () => void;
  #clocksShown = "";
  #drawOfferedAt: number | undefined;

  /** `onStall` is called when the machine has slept through part of a timed match. */
  constructor(session: GoldenGoalSession, time: Time, onStall?: () => void) {
    super();
    const { match, setup, connection } = session;
    this.session = session;
    this.names = session.names;
    this.people = peopleIn(setup);
    this.turns = turnsOf({ config: match.config, seed: match.seed, moves: session.moves });
    this.isCoached = setup.coach ?? false;
    this.#remote = connection?.round as Remote | undefined;
    this.#unsubscribe = connection?.subscribe(() => this.changed());
    this.clock = new MatchClock(
      time,
      match.config.seconds > 0 ? { onBeat: () => this.referee(), onStall } : undefined,
    );
    this.clock.set(this.#lastTurnAt);
    this.#unwatch = match.watch(onTurn((turn) => this.#follow(turn)));
  }

  get state(): GoldenGoalState {
    return this.session.match.state;
  }

  /** Whom a resignation or an offer from this keyboard speaks for. */
  get ownSeat(): Seat | undefined {
    return this.people.length > 1 ? this.state.turn : this.people[0];
  }

  /** Whether a move, a resignation or an agreed draw is on its way over the network. */
  get isBusy(): boolean {
    const remote = this.#remote;
    if (!remote) return false;
    const seat = this.ownSeat ?? 1;
    const call = remote.offerBy(seat);
    const isEnding =
      call && (call === resignation(seat) || call === remote.offerBy(otherSeat(seat)));
    return remote.isBusy || Boolean(isEnding);
  }

  get awaitsPerson(): boolean {
    const isOpen =
      !this.state.result && !this.isBusy && this.session.connection?.isRunning !== false;
    return isOpen && this.people.includes(this.state.turn);
  }

  get awaitsBot(): boolean {
    return (
      !this.state.result && ofSeat(this.session.setup.sitters, this.state.turn).bot !== undefined
    );
  }

  /** Whole seconds to full time, in a timed match. */
  get timeLeft(): number | undefined {
    const { seconds } = this.state.config;
    return seconds > 0 ? Math.max(0, Math.ceil(seconds - this.#playedMs / 1000)) : undefined;
  }

  /** Whole seconds on the shot clock, while it runs. */
  get shotClockLeft(): number | undefined {
    if (!isOnShotClock(this.state) || this.awaitsBot) return undefined;
    return Math.max(0, Math.ceil(this.state.config.shotClock - this.#waitedMs / 1000));
  }

  get canAgreeOnDraw(): boolean {
    return this.people.length > 1 || this.#remote !== undefined;
  }

  /** Whether this side's offer of a draw is with the peer. */
  get hasOfferedDraw(): boolean {
    return (
      this.#remote?.offerBy(this.ownSeat ?? 1) === "draw" && !this.drawOffer && !this.state.result
    );
  }

  /** A sentence, while someone at this keyboard has a draw to accept. An offer lasts until the next action. */
  get drawOffer(): string | undefined {
    const by = this.#remote ? otherSeat(this.ownSeat ?? 1) : this.state.turn;
    const isOffered = this.#remote
      ? this.#remote.offerBy(by) === "draw"
      : this.#drawOfferedAt === this.turns.length;
    const name = printable(ofSeat(this.names, by), 16, "...");
    return isOffered && !this.state.result ? `${name} offers a draw.` : undefined;
  }

  /** Lets time run, or stops it. */
  run(isRunning: boolean): void {
    this.isPaused = !isRunning;
    this.session.connection?.pause(!isRunning);
    if (!isRunning || this.state.result) this.clock.pause();
    else if (!this.clock.running) this.clock.start();
  }

  close(): void {
    this.clock.pause();
    this.#unsubscribe?.();
    this.#unwatch();
  }

  act(action: Action): void {
    this.#play(inputsOf(this.state.turn, action));
  }

  call(call: string): void {
    this.#play({ call });
  }

  /** Offers a draw, or accepts the one on offer. */
  offerDraw(): void {
    if (this.#remote || this.drawOffer) this.call("draw");
    else this.#drawOfferedAt = this.turns.length;
    this.changed();
  }

  coach(): void {
    this.isCoached = true;
    this.session.tag("coached");
  }

  playBot(): void {
    const { state, seed, steps } = this.session.match;
    const seat = state.turn;
    // A stream for each step, so that a bot answers the same way after a take-back.
    const random = new Random(seed, "bot", seat, steps);
    const { bot } = ofSeat(this.session.setup.sitters, seat);
    if (bot) this.act(bot({ state, seat, legal: goldenGoal.legal(state, seat), random }));
  }

  /** Makes the call that is due, if one is. */
  referee(): void {
    // A bot's wait is only for show.
    const time = { playedMs: this.#playedMs, waitedMs: this.awaitsBot ? 0 : this.#waitedMs };
    const call = this.#remote ? undefined : goldenGoal.dueCall?.(this.state, time);
    const clocks = `${this.timeLeft} ${this.shotClockLeft}`;
    if (call) this.call(call);
    else if (clocks !== this.#clocksShown) this.changed();
    this.#clocksShown = clocks;
  }

  /** Goes back to before a person's last action, clock and all. Returns whether there was one. */
  takeBack(): boolean {
    const steps = this.turns.findLastIndex(({ before, move }) =>
      move.call ? !CLOCK_CALLS.includes(move.call) : this.people.includes(before.turn),
    );
    const turn = this.turns[steps];
    if (!turn) return false;
    this.turns.length = steps;
    this.#drawOfferedAt = undefined;
    this.session.match.restore({ state: turn.before, steps });
    this.clock.set(this.#lastTurnAt);
    this.run(true);
    this.changed();
    return true;
  }

  get #playedMs(): number {
    return (this.#remote ?? this.clock).playedMs;
  }

  get #lastTurnAt(): number {
    return this.turns.at(-1)?.move.at ?? 0;
  }

  get #waitedMs(): number {
    return this.#playedMs - this.#lastTurnAt;
  }

  #play(inputs: Inputs<Action>): void {
    // A peer or the clock may have ended the match while a dialogue was open.
    if (this.state.result) return;
    if (this.#remote) this.#remote.ask(inputs);
    else this.session.match.play({ ...inputs, at: Math.round(this.#playedMs) });
  }

  #follow(turn: Turn): void {
    this.turns.push(turn);
    if (this.state.result) this.clock.pause();
    this.changed();
  }
}
