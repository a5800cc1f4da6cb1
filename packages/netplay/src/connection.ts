import {
  type ConfigOf,
  type EventOf,
  type Game,
  type InputOf,
  type Move,
  otherSeat,
  type Pair,
  resignation,
  type Seat,
  type StateOf,
  whyIllegal,
  withSeat,
} from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { demand, NetError } from "./errors.ts";
import { Farewell, type FarewellMemory } from "./farewell.ts";
import { newMatch } from "./keyed-match.ts";
import { Link, type LinkMemory } from "./link.ts";
import type { Message } from "./messages.ts";
import type { MoveLog } from "./move-log.ts";
import { nameToSend } from "./names.ts";
import { Rollback } from "./rollback.ts";
import type { Round, RoundMemory, Wire } from "./round.ts";
import type { Entropy } from "./secrets.ts";
import { Turns } from "./turns.ts";

/** What both a host and a guest bring. */
export interface PeerOptions {
  readonly name: string;
  readonly time: Time;
  readonly entropy: Entropy;
}

/** What the two sides have agreed on. */
export interface Terms<Config, State, Input extends string, Event> {
  readonly game: Game<Config, State, Input, Event>;
  readonly config: Config;
  readonly seed: string;
  readonly seat: Seat;
  readonly names: Pair<string>;
  /** Whether both can say goodbye with `bye` and `done`. */
  readonly knowsBye: boolean;
  /** Whether both can change their names. */
  readonly knowsName: boolean;
  /** The number of the match that a guest with a ticket comes back to. */
  readonly round?: number;
}

/** @internal A guest's connection as plain data, with a digest in place of its settled moves. */
export interface ConnectionMemory {
  readonly game: string;
  readonly rulesVersion: number;
  readonly terms: Required<Omit<Terms<unknown, unknown, string, unknown>, "game">>;
  readonly digest: string;
  readonly round: RoundMemory;
  readonly link: LinkMemory;
  readonly farewell: FarewellMemory;
  readonly paused: Sides;
  readonly wantsRematch: Sides;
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
  /** This side's seat. */
  readonly seat: Seat;
  /** Whether this side came back with a ticket. Its match is then played again, right after `onJoin`. */
  readonly hasRejoined: boolean;
  /** @internal */
  readonly link: Link;
  readonly #seed: string;
  readonly #wire: Wire;
  readonly #farewell: Farewell;
  readonly #knowsBye: boolean;
  readonly #knowsName: boolean;
  readonly #listeners = new Set<() => void>();
  #round: Rollback<Config, State, Input, Event> | Turns<Config, State, Input, Event>;
  #rounds: number;
  /** The guest may be a match behind. */
  #previousLog: MoveLog | undefined;
  #names: Pair<string>;
  #paused: Sides = { local: false, remote: false };
  #wantsRematch: Sides = { local: false, remote: false };
  #error: NetError | undefined;
  /** The link may outlive this, to deliver the last messages. */
  #isClosed = false;

  /** @internal */
  constructor(
    {
      game,
      config,
      seed,
      seat,
      names,
      knowsBye,
      knowsName,
      round,
    }: Terms<Config, State, Input, Event>,
    { time, entropy }: PeerOptions,
  ) {
    this.seat = seat;
    this.hasRejoined = round !== undefined;
    this.#rounds = (round ?? 1) - 1;
    this.#names = names;
    this.#knowsName = knowsName;
    this.#seed = seed;
    this.#knowsBye = knowsBye;
    this.#wire = {
      seat,
      time,
      entropy,
      send: (message) => this.#send(message),
      isRunning: () => this.isRunning,
      isEnding: () => this.#isEnding,
      changed: () => this.#changed(),
    };
    // Before the link, whose timer nobody could stop if the game throws.
    this.#round = this.#newRound(game, config);
    this.link = new Link(time, {
      onMessage: (message) => this.#receive(message),
      onChange: () => {
        this.#farewell.restartTimeOut();
        this.#pauseChanged();
      },
      onEnd: (error) => this.#end(error),
    });
    this.#farewell = new Farewell(seat, this.link, time, {
      stoppedAt: () => this.#stoppedAt(),
      onAgreed: (leaver, at) => this.#agree(leaver, at),
      onTimeOut: () => (this.#farewell.isLeaving ? this.leave() : this.#end(goodbye())),
    });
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
    if (this.#isClosed) return "closed";
    return this.link.isUp ? "connected" : "reconnecting";
  }

  /** Why it closed, unless this side left. */
  get error(): NetError | undefined {
    return this.#error;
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
    return this.link.isUp && !this.#isEnding && !this.#paused.local && !this.#paused.remote;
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
   * It cannot if the peer's release is too old, or once this side has asked for a rematch or is leaving.
   */
  rename(name: string): boolean {
    if (!this.#knowsName || this.#wantsRematch.local || this.#isEnding) return false;
    const sent = nameToSend(name);
    this.#send({ type: "name", name: sent });
    this.#setName(this.seat, sent);
    return true;
  }

  /** After a match, asks for another. It starts when both have. */
  askForRematch(): void {
    if (this.#round.match.winner === null || this.#wantsRematch.local || this.#isEnding) return;
    this.#send({ type: "rematch" });
    this.#wishRematch({ local: true });
  }

  /**
   * Says goodbye and closes at once. Leaving a match that is under way resigns it. Moves that are
   * on their way may reach only one side: {@link Connection.part} waits for them.
   */
  leave(): void {
    this.link.send({ type: "leave" });
    this.link.close();
    this.#close(this.seat);
  }

  /**
   * Leaves so that both sides end with the same match, and resolves when the line is no longer
   * needed. Play stops at once. Moves that are on their way are played, and this side resigns if
   * they do not end the match. It takes two or three round trips, or up to a minute for a broken
   * line; `leave` cuts it short. Once closed, it only waits for the last messages to be delivered.
   */
  part(): Promise<void> {
    if (!this.#knowsBye) {
      this.leave();
    } else if (!this.#isEnding) {
      this.#farewell.begin();
      this.#pauseChanged();
    }
    return this.link.closed;
  }

  /** @internal The moves of this match or the one before, by its number. */
  movesOf(round: number): readonly Move[] {
    if (round === this.#rounds) return this.#round.log.moves;
    return (round === this.#rounds - 1 && this.#previousLog?.moves) || [];
  }

  /** @internal */
  memory(): ConnectionMemory {
    const { match, log } = this.#round;
    const round = this.#round.memory();
    return {
      game: match.game.id,
      rulesVersion: match.game.rulesVersion,
      terms: {
        config: match.config,
        seed: this.#seed,
        seat: this.seat,
        names: this.#names,
        knowsBye: this.#knowsBye,
        knowsName: this.#knowsName,
        round: this.#rounds,
      },
      digest: log.digest(round.settled),
      round,
      link: this.link.memory(),
      farewell: this.#farewell.memory(),
      paused: this.#paused,
      wantsRematch: this.#wantsRematch,
    };
  }

  /** @internal Brings a new connection to where `memory` was taken, with its line broken. */
  restore(settled: readonly Move[], memory: ConnectionMemory): void {
    const round: Round = this.#round;
    round.restore(settled, memory.round);
    // After the round, which has sent each of its checksums again.
    this.link.restore(memory.link);
    this.#paused = memory.paused;
    this.#wantsRematch = memory.wantsRematch;
    this.#farewell.restore(memory.farewell);
    if (round.match.game.realTime && !this.#isEnding) this.pause(true);
    this.#pauseChanged();
  }

  #setName(seat: Seat, name: string): void {
    this.#names = withSeat(this.#names, seat, name);
    this.#changed();
  }

  get #isEnding(): boolean {
    return this.#isClosed || this.#farewell.hasBegun;
  }

  #send(message: Message): void {
    if (!this.#isClosed) this.link.send(message);
  }

  #newRound(game: Game<Config, State, Input, Event>, config: Config): this["round"] {
    const match = newMatch(game, config, `${this.#seed}/${++this.#rounds}`);
    this.#paused = { local: game.realTime, remote: game.realTime };
    this.#wantsRematch = { local: false, remote: false };
    return game.realTime ? new Rollback(match, this.#wire) : new Turns(match, this.#wire);
  }

  #receive(message: Message): void {
    if (message.type === "leave") throw goodbye(message.why);
    if (message.type === "done") this.#farewell.hearDone();
    else if (!this.#isClosed) this.#hear(message);
    this.#farewell.proceed();
  }

  #hear(message: Message): void {
    switch (message.type) {
      case "hold":
        this.#paused = { ...this.#paused, remote: message.on };
        this.#pauseChanged();
        break;
      case "rematch":
        demand(this.#round.match.winner !== null, "asked for a rematch during play");
        this.#wishRematch({ remote: true });
        break;
      case "name":
        demand(this.#knowsName, "sent a message that makes no sense");
        this.#setName(otherSeat(this.seat), message.name);
        break;
      case "bye":
        demand(this.#knowsBye, "sent a message that makes no sense");
        if (this.seat === 2) this.#turnsInPlay?.checkClock(message.at);
        this.#farewell.hearBye(message);
        break;
      case "sum":
        this.#round.compare(message.steps, message.sum);
        break;
      default:
        this.#round.receive(message);
    }
  }

  /** Messages keep their order, so all that follow a side's wish for a rematch belong to the new match. */
  #wishRematch(wish: Partial<Sides>): void {
    this.#wantsRematch = { ...this.#wantsRematch, ...wish };
    if (this.#wantsRematch.local && this.#wantsRematch.remote) {
      const { game, config } = this.#round.match;
      this.#previousLog = this.#round.log;
      this.#round = this.#newRound(game, game.rematch?.(config) ?? config);
    }
    this.#pauseChanged();
  }

  get #turnsInPlay(): Turns<Config, State, Input, Event> | undefined {
    const round = this.#round;
    return round instanceof Turns && round.match.winner === null ? round : undefined;
  }

  /** A finished match gives 0, which suits a rematch that crosses the goodbye. */
  #stoppedAt(): number | undefined {
    const turns = this.#turnsInPlay;
    return turns?.isMidStep && this.seat === 1 ? undefined : (turns?.playedMs ?? 0);
  }

  #agree(leaver: Seat, at: number): void {
    if (!this.#farewell.isLeaving) this.#error = goodbye();
    this.#close(leaver, at);
  }

  #end(error: NetError): void {
    const { kind } = error;
    if (kind === "protocol" || kind === "diverged") this.link.send({ type: "leave", why: kind });
    this.link.close();
    if (this.#isClosed) return;
    const hasLeftUnheard = this.#farewell.isLeaving && (kind === "lost" || kind === "gone");
    if (!hasLeftUnheard) this.#error = error;
    this.#close(hasLeftUnheard ? this.seat : otherSeat(this.seat));
  }

  /** The match ends as a resignation, so that its replay is whole. `error` tells what really happened. */
  #close(loser: Seat, agreedAt?: number): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    const { match } = this.#round;
    const call = resignation(loser);
    const at = this.#round instanceof Turns ? (agreedAt ?? this.#round.playedMs) : undefined;
    if (match.winner === null && !whyIllegal(match.game, match.state, { call }))
      match.play({ call, at });
    this.#pauseChanged();
  }

  #pauseChanged(): void {
    this.#round.onPauseChange();
    this.#changed();
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

function goodbye(why?: "protocol" | "diverged"): NetError {
  if (why === "diverged")
    return new NetError(why, "The two games differ, so the match cannot go on.");
  if (why === "protocol")
    return new NetError(why, "The other side could not accept a message from this one.");
  return new NetError("left", "The other player has left.");
}
