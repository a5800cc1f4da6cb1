import {
  type ConfigOf,
  type EventOf,
  type Game,
  type InputOf,
  type Move,
  otherSeat,
  type Pair,
  type Seat,
  type StateOf,
  withSeat,
} from "@ballpark/core";
import { demand, type NetError, SeatMoved } from "./errors.ts";
import { Link } from "./link.ts";
import type { Message } from "./messages.ts";
import { nameToSend } from "./names.ts";
import type { Complete, PeerOptions } from "./peer.ts";
import { Rollback } from "./rollback.ts";
import type { Round, RoundMemory, Standing } from "./round.ts";
import { Rounds, type Terms } from "./rounds.ts";
import { Shutdown, type Verdict } from "./shutdown.ts";
import { Turns } from "./turns.ts";

/** @internal What a guest knows and its host cannot give back. It may be out of date. */
export interface GuestMemory {
  readonly name: string;
  readonly isPaused: boolean;
  /** The number of the match that `round` is about. */
  readonly match: number;
  readonly round: RoundMemory;
}

/** Something that each side has or has not done. */
export interface Sides {
  readonly local: boolean;
  readonly remote: boolean;
}

/** A {@link Connection} that plays a game, as in `ConnectionOf<typeof pong>`. */
export type ConnectionOf<G extends Game> = Connection<
  ConfigOf<G>,
  StateOf<G>,
  InputOf<G>,
  EventOf<G>
>;

/** Two players and their matches, one after another. The host has seat 1. */
export class Connection<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** The rules. For the guest of a game with `view`, `round.match.game` is a stand-in whose states are views. */
  readonly game: Game<Config, State, Input, Event>;
  /** This side's seat. */
  readonly seat: Seat;
  /** Whether this side came back with a ticket. Its match is then played again, right after `onJoin`. */
  readonly hasRejoined: boolean;
  /** @internal */
  readonly link: Link;
  /** @internal */
  readonly rounds: Rounds<Config, State, Input, Event>;
  readonly #shutdown: Shutdown;
  readonly #listeners = new Set<() => void>();
  #round: Rollback<Config, State, Input, Event> | Turns<Config, State, Input, Event>;
  #names: Pair<string>;
  #paused: Sides = { local: false, remote: false };
  #wantsRematch: Sides = { local: false, remote: false };

  /** @internal */
  constructor(
    terms: Terms<Config, State, Input, Event>,
    { time, entropy, reconnectMs }: Complete<PeerOptions>,
  ) {
    const { game, config, seat, names, match } = terms;
    this.game = game;
    this.seat = seat;
    this.hasRejoined = match !== undefined;
    this.#names = names;
    this.rounds = new Rounds(terms, {
      seat,
      time,
      entropy,
      send: (message) => this.#send(message),
      isRunning: () => this.isRunning,
      isEnding: () => this.#shutdown.hasBegun,
      changed: () => this.#changed(),
    });
    // Before the link, whose timer nobody could stop if the game throws.
    this.#round = this.#newRound(config);
    this.link = new Link(time, {
      onMessage: (message) => {
        if (!this.#shutdown.hear(message)) this.#hear(message);
        this.#shutdown.proceed();
      },
      onChange: () => {
        this.#shutdown.lineChanged();
        this.#pauseChanged();
      },
      onEnd: (error) => this.#shutdown.fail(error),
      patienceMs: () => this.#shutdown.patienceMs,
    });
    this.#shutdown = new Shutdown(
      {
        seat,
        link: this.link,
        round: () => this.#round,
        isKeptWaiting: () => this.#paused.remote && !this.#paused.local,
        changed: () => this.#pauseChanged(),
      },
      time,
      reconnectMs,
    );
  }

  /** The peer's name is as it sent it: make it printable before showing it. */
  get names(): Pair<string> {
    return this.#names;
  }

  /** The current match: a {@link Rollback} for a real-time game, else {@link Turns}. A rematch brings a new one. */
  get round(): Rollback<Config, State, Input, Event> | Turns<Config, State, Input, Event> {
    return this.#round;
  }

  /** The current match of a turn-based game. It throws for a real-time one. */
  get turns(): Turns<Config, State, Input, Event> {
    if (this.#round instanceof Turns) return this.#round;
    throw new TypeError(
      `${this.#round.match.game.id} is a real-time game: use rollback, not turns`,
    );
  }

  /** The current match of a real-time game. It throws for a turn-based one. */
  get rollback(): Rollback<Config, State, Input, Event> {
    if (this.#round instanceof Rollback) return this.#round;
    throw new TypeError(
      `${this.#round.match.game.id} is a turn-based game: use turns, not rollback`,
    );
  }

  /** While `reconnecting`, nothing is lost. */
  get status(): "connected" | "reconnecting" | "closed" {
    if (this.#shutdown.isClosed) return "closed";
    return this.link.isUp ? "connected" : "reconnecting";
  }

  /** Why it closed, unless this side left. */
  get error(): NetError | undefined {
    return this.#shutdown.error;
  }

  /** Whether it closed because the guest's ticket was used elsewhere. The match goes on there. */
  get hasMoved(): boolean {
    return this.error instanceof SeatMoved;
  }

  /** Who claimed the match or called it off. A claim is void if the other side has made one too. */
  get verdict(): Verdict | undefined {
    return this.#shutdown.verdict;
  }

  /**
   * Whether it is time to ask the player how long to wait: the line has been down or the other side
   * paused for a minute, or this side has slept and cannot get back in.
   */
  get isWaitLong(): boolean {
    return this.#shutdown.isWaitLong;
  }

  /** Whether the wait is long, it is the other side that is away, and a move has been made. */
  get canClaim(): boolean {
    return this.#shutdown.canClaim;
  }

  /** The round trip in milliseconds, once it has been measured. */
  get pingMs(): number | undefined {
    return this.link.pingMs;
  }

  /** Who has paused. A real-time match starts paused by both, until each says that it is ready. */
  get paused(): Sides {
    return this.#paused;
  }

  /** Who has asked for a rematch. */
  get wantsRematch(): Sides {
    return this.#wantsRematch;
  }

  /** Whether play goes on: connected, and neither side has paused or is leaving. */
  get isRunning(): boolean {
    const { local, remote } = this.#paused;
    return this.link.isUp && !this.#shutdown.hasBegun && !local && !remote;
  }

  /** Calls back when any of the above but the ping may have changed. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Asks for a pause, or withdraws this side's. */
  pause(on: boolean): void {
    if (on === this.#paused.local || this.#round.match.winner !== null) return;
    this.#paused = { ...this.#paused, local: on };
    this.#send({ type: "hold", on });
    this.#pauseChanged();
  }

  /**
   * Changes this side's name on both sides, within the same match, and returns whether it could.
   * It cannot once this side has asked for a rematch or is leaving.
   */
  rename(name: string): boolean {
    if (this.#wantsRematch.local || this.#shutdown.hasBegun) return false;
    const sent = nameToSend(name);
    this.#send({ type: "name", name: sent });
    this.#setName(this.seat, sent);
    return true;
  }

  /** After a match, asks for another. It starts when both have. */
  askForRematch(): void {
    if (this.#round.match.winner === null || this.#wantsRematch.local || this.#shutdown.hasBegun)
      return;
    if (!this.rounds.hasMore) return;
    this.#send(this.rounds.wish);
    this.#wishRematch({ local: true });
  }

  /**
   * Takes the win, if `canClaim`. The other side hears of it when it is back, and takes back any
   * steps that never got here. Until then `part` waits, and `leave` stops trying to tell it.
   */
  claim(): void {
    if (this.canClaim) this.#shutdown.giveUp("claimed", otherSeat(this.seat));
  }

  /** Ends a match that is under way with no winner. The other side hears of it as of a claim. */
  callOff(): void {
    this.#shutdown.giveUp("called-off", otherSeat(this.seat));
  }

  /**
   * Says goodbye and closes at once. Leaving a match that is under way resigns it, or calls it off
   * if the line is down. Moves that are on their way may reach only one side: {@link Connection.part} waits for them.
   */
  leave(): void {
    this.#shutdown.leave();
  }

  /**
   * Leaves so that both sides end with the same match, and resolves when the line is no longer
   * needed. Play stops at once. Moves that are on their way are played, and this side resigns if
   * they do not end the match. It takes two or three round trips, or up to a minute for a broken
   * line; `leave` cuts it short. Once closed, it only waits for the last messages to be delivered.
   */
  part(): Promise<void> {
    this.#shutdown.part();
    return this.link.closed;
  }

  /** @internal */
  memory(): GuestMemory {
    const [name, isPaused] = [this.#names[1], this.#paused.local];
    return { name, isPaused, match: this.rounds.count, round: this.#round.memory() };
  }

  /** @internal On the host, starts the conversation again from the confirmed match, and tells where that is. */
  restart(): Standing & { readonly match: number; readonly steps: number } {
    const round = this.#round;
    this.link.restart();
    this.#paused = { ...this.#paused, remote: true };
    this.#wantsRematch = { ...this.#wantsRematch, remote: false };
    this.#greet();
    const standing = round.restart();
    if (this.#wantsRematch.local) this.#send(this.rounds.wish);
    const steps = round.log.moves.length;
    this.#shutdown.restart();
    this.#pauseChanged();
    return { ...standing, match: this.rounds.count, steps };
  }

  /** @internal On the guest, brings a new connection to where the host has restarted, with its line broken. */
  rejoin(moves: readonly Move[], standing: Standing, memory: GuestMemory): void {
    const round: Round = this.#round;
    const isSameMatch = memory.match === this.rounds.count;
    round.restore(moves);
    // After the moves, which have sent each of their checksums again.
    this.link.restart();
    this.link.wasAsleep = true;
    const isPaused = round.match.game.realTime || (isSameMatch && memory.isPaused);
    this.#paused = { ...this.#paused, local: isPaused };
    this.#greet();
    round.rejoin(standing, isSameMatch ? memory.round : undefined);
    if (memory.name !== this.#names[1]) this.rename(memory.name);
    this.#pauseChanged();
  }

  #greet(): void {
    this.#send({ type: "hold", on: this.#paused.local });
    this.#round.sendSum();
  }

  #setName(seat: Seat, name: string): void {
    this.#names = withSeat(this.#names, seat, name);
    this.#changed();
  }

  #send(message: Message): void {
    // The first match's first view goes with the welcome, before there is a link.
    if (this.link && !this.#shutdown.isClosed) this.link.send(message);
  }

  #newRound(config: Config): this["round"] {
    const round = this.rounds.next(config);
    this.#paused = { local: this.game.realTime, remote: this.game.realTime };
    this.#wantsRematch = { local: false, remote: false };
    return round;
  }

  #hear(message: Message): void {
    switch (message.type) {
      case "hold":
        this.#paused = { ...this.#paused, remote: message.on };
        this.#pauseChanged();
        break;
      case "rematch":
        demand(this.#round.match.winner !== null, "asked for a rematch during play");
        this.rounds.hearWish(message.secret);
        this.#wishRematch({ remote: true });
        break;
      case "piece":
        if (this.#isRematchAgreed) {
          this.rounds.hearOpening(message.piece);
          this.#wishRematch({});
        } else this.#round.receive(message);
        break;
      case "name":
        this.#setName(otherSeat(this.seat), message.name);
        break;
      case "sum":
        this.#round.compare(message.steps, message.sum);
        // A side that knows that both have the end need not wait for the other when it goes.
        if (this.#round.isSettled) this.link.ping();
        break;
      default:
        this.#round.receive(message);
    }
  }

  get #isRematchAgreed(): boolean {
    return this.#wantsRematch.local && this.#wantsRematch.remote;
  }

  /** Messages keep their order, so all that follow a side's wish for a rematch belong to the new match. */
  #wishRematch(wish: Partial<Sides>): void {
    this.#wantsRematch = { ...this.#wantsRematch, ...wish };
    if (this.#isRematchAgreed && this.rounds.isReady) {
      const { config } = this.#round.match;
      this.#round = this.#newRound(this.game.rematch?.(config) ?? config);
    }
    this.#pauseChanged();
  }

  #pauseChanged(): void {
    this.#round.onPauseChange();
    this.#changed();
  }

  #changed(): void {
    this.#shutdown.follow();
    for (const listener of [...this.#listeners]) listener();
  }
}
