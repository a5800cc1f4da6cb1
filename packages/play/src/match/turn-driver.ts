import { printable } from "@ballpark/ascii-renderer";
import type { Game, InputOf, Seat, StateOf } from "@ballpark/core";
import { ofSeat, otherSeat, resignation } from "@ballpark/core";
import { Observable, Signal } from "@ballpark/platform";
import type { DrawStance } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import { BotSeats } from "./bot-seats.ts";
import { LocalReferee } from "./local-referee.ts";
import { NetworkReferee } from "./network-referee.ts";
import type { RecordedMatch } from "./recorded-match.ts";
import { canResign, expectSeated } from "./source.ts";
import type { RefereeListener, TurnReferee } from "./turn-referee.ts";

/** The call by which two sides agree on a draw, in a game that has it. */
const DRAW = "draw";
/** A bot judges by so many steps whether play has stalled. */
const RECENT_STEPS = 200;

/** Plays a match step by step, as its inputs come, whoever they come from. It has no screen. */
export class TurnDriver<G extends Game = Game> extends Observable {
  readonly recorded: RecordedMatch<G>;
  /** A moment of a timed match has passed. */
  readonly beat: Signal = new Signal();
  /** Whether this side has stopped play. */
  isPaused = false;
  /** A sentence, from a bot's turning a draw down until the next step. */
  drawRefusal: string | undefined;
  readonly #referee: TurnReferee<G>;
  readonly #bots: BotSeats<G>;
  readonly #unwatch: () => void;
  /** Whether the bots have been asked for the step at hand. */
  #isPolled = false;

  /** `onStall` is called when the machine has slept through part of a timed match. */
  constructor(recorded: RecordedMatch<G>, time: Time, onStall: () => void = () => {}) {
    super();
    const { connection, match } = recorded;
    const listener: RefereeListener = {
      onChange: () => this.changed(),
      onBeat: () => {
        this.#referee.enforceClock();
        this.beat.emit();
      },
      onStall,
      isWaitForShow: () => this.#awaited.every((seat) => this.#bots.has(seat)),
    };
    this.recorded = recorded;
    this.#bots = new BotSeats(recorded, time, () => this.#takeLateAnswer());
    this.#referee = connection
      ? new NetworkReferee<G>(connection, time, listener)
      : new LocalReferee(recorded, time, listener);
    const follow = (): void => {
      this.#isPolled = false;
      this.drawRefusal = undefined;
      expectSeated(recorded, this.#awaited);
      this.changed();
    };
    this.#unwatch = match.watch({ onStep: follow, onRestore: follow });
    expectSeated(recorded, this.#awaited);
  }

  get state(): StateOf<G> {
    return this.recorded.match.state;
  }

  get isOver(): boolean {
    return this.recorded.match.winner !== null;
  }

  /** Milliseconds of play since the start. */
  get playedMs(): number {
    return this.#referee.playedMs;
  }

  /** Milliseconds of play since the last step. */
  get waitedMs(): number {
    return this.playedMs - (this.recorded.turns.at(-1)?.move.at ?? 0);
  }

  /** Whether a move, a resignation or an agreed draw is on its way. */
  get isBusy(): boolean {
    return this.#referee.isBusy;
  }

  /** The first seat that is to act and has not yet chosen. */
  get awaitedSeat(): Seat | undefined {
    return this.#awaited[0];
  }

  /** The person at this keyboard who may act now, if one may. */
  get personToAct(): Seat | undefined {
    if (this.isBusy || this.#referee.isHeld) return undefined;
    return this.#awaited.find((seat) => this.recorded.people.includes(seat));
  }

  /** Whether a seat that answers when it is asked is to act. */
  get canPoll(): boolean {
    return this.#awaited.some((seat) => this.#bots.has(seat));
  }

  /** Whether a bot has been asked, and its answer is still to come. */
  get isThinking(): boolean {
    return this.#bots.isThinking;
  }

  /** Whom a resignation or an offer from this keyboard speaks for. */
  get ownSeat(): Seat | undefined {
    const { people } = this.recorded;
    return people.length > 1 ? (this.awaitedSeat ?? 1) : people[0];
  }

  get canAgreeOnDraw(): boolean {
    const { match, people, connection } = this.recorded;
    const hasSomeoneToAsk =
      people.length > 1 || connection !== undefined || this.#botToAsk !== undefined;
    return hasSomeoneToAsk && match.game.calls(match.state).includes(DRAW);
  }

  /** Whether this side's offer of a draw is with someone who is not at this keyboard. */
  get hasOfferedDraw(): boolean {
    return this.#drawOfferer !== undefined && this.drawOffer === undefined;
  }

  /** A sentence, while someone at this keyboard has a draw to accept. An offer lasts until the next step. */
  get drawOffer(): string | undefined {
    const by = this.#drawOfferer;
    if (!by || !this.recorded.people.includes(otherSeat(by))) return undefined;
    return `${this.#shortName(by)} offers a draw.`;
  }

  /** Lets time run, or stops it. */
  run(isRunning: boolean): void {
    this.isPaused = !isRunning;
    this.#referee.run(isRunning);
  }

  /** Plays a legal input for the person who is to act. */
  act(input: InputOf<G>): void {
    const seat = this.personToAct;
    if (seat) this.#referee.submit(seat, input);
  }

  /** Asks the bots for this one step, which is taken when they have answered. It counts as `ms` of play. */
  poll(ms = 0): void {
    if (ms > 0) this.#referee.pass(ms);
    this.#isPolled = true;
    const awaited = this.#awaited;
    const answers = this.#bots.ask(awaited);
    for (const seat of awaited) {
      const input = answers?.get(seat);
      if (input !== undefined) this.#referee.submit(seat, input);
    }
    if (answers) this.#referee.enforceClock();
  }

  resign(): void {
    const seat = this.ownSeat;
    // A peer or the clock may have ended the match while a dialogue was open.
    if (seat && !this.isOver && canResign(this.recorded.match, seat))
      this.#referee.ask(seat, resignation(seat));
  }

  /** Offers a draw, or accepts the one on offer. */
  offerDraw(): void {
    const by = this.drawOffer && this.#drawOfferer;
    const seat = by ? otherSeat(by) : this.ownSeat;
    if (!seat || !this.canAgreeOnDraw) return;
    const stance = this.#botStance;
    if (typeof stance === "object") {
      this.drawRefusal = `${this.#shortName(otherSeat(seat))} plays on: ${stance.declines}.`;
      this.changed();
      return;
    }
    this.#referee.ask(seat, DRAW);
    if (stance) this.#referee.ask(otherSeat(seat), DRAW);
  }

  /** Goes back to before a person's last step, clock and all. Returns whether there was one. */
  takeBack(): boolean {
    const { match, turns, people } = this.recorded;
    const steps = turns.findLastIndex(({ before, move: { call } }) =>
      call === undefined
        ? match.game.seats(before).some((seat) => people.includes(seat))
        : [DRAW, resignation(1), resignation(2)].includes(call),
    );
    const turn = steps >= 0 && turns.at(steps);
    if (!turn) return false;
    match.restore({ state: turn.before, steps });
    this.run(true);
    return true;
  }

  close(): void {
    this.#bots.close();
    this.#referee.close();
    this.#unwatch();
  }

  /** In a pause it is kept, until the bots are asked again. */
  #takeLateAnswer(): void {
    if (this.#isPolled && !this.isPaused) this.poll();
    this.changed();
  }

  get #awaited(): Seat[] {
    if (this.isOver) return [];
    const seats = this.recorded.match.game.seats(this.state);
    return ([1, 2] as const).filter(
      (seat) => seats.includes(seat) && !this.#referee.hasChosen(seat),
    );
  }

  get #drawOfferer(): Seat | undefined {
    if (this.isOver) return undefined;
    if (this.personToAct && this.#botStance === "offers") return this.#botToAsk;
    return ([1, 2] as const).find((seat) => this.#referee.offerBy(seat) === DRAW);
  }

  /** The seat of the bot that the one person here plays, in a game whose bots know of draws. */
  get #botToAsk(): Seat | undefined {
    const { entry, people } = this.recorded;
    const seat = people[0] && otherSeat(people[0]);
    return seat && entry.drawStance && this.#bots.has(seat) ? seat : undefined;
  }

  get #botStance(): DrawStance | undefined {
    const { entry, turns } = this.recorded;
    const seat = this.#botToAsk;
    if (!seat) return undefined;
    const recent = turns.leadingTo(turns.length, RECENT_STEPS).flatMap(({ events }) => events);
    return entry.drawStance?.(this.state, seat, recent);
  }

  #shortName(seat: Seat): string {
    return printable(ofSeat(this.recorded.names, seat), 16, "...");
  }
}
