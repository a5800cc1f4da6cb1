import { type Inputs, type Match, type Move, type Seat, stateChecksum } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { demand, NetError } from "./errors.ts";
import { type Message, NET_LIMITS } from "./messages.ts";
import { type Entry, MoveLog } from "./move-log.ts";
import type { Entropy } from "./secrets.ts";

/** What a round needs from its connection. */
export interface Wire {
  readonly seat: Seat;
  readonly time: Time;
  readonly entropy: Entropy;
  send(message: Message): void;
  /** Whether play may go on: connected, and paused by neither side. */
  isRunning(): boolean;
  /** Whether the connection is closed, or a goodbye is under way. */
  isEnding(): boolean;
  changed(): void;
}

/** What a guest's ticket holds of a round. Each kind adds its own fields. */
export interface RoundMemory {
  /** How many of the moves the host is sure to have, and their SHA-256. */
  readonly settled: number;
  readonly digest: string;
}

/** What a host tells a guest that comes back, besides the moves. */
export interface Standing {
  /** The play time. */
  readonly at: number;
  /** What the guest has asked for in this step. */
  readonly wishes: Inputs[];
}

/** A match of a game with secrets as it really went, once that has been checked. */
export interface Revealed<Input extends string = string> {
  readonly seed: string;
  readonly moves: readonly Move<Input>[];
}

/** A peer's checksum arrives within `ticksAhead` steps of its own, well inside this. */
const STATES_KEPT = 256;

/** One match of a connection. Both sides play the same moves into it, and compare checksums as they go. */
export abstract class Round<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** The match as far as both sides agree on it. Watch it or record it, but do not play into it. */
  readonly match: Match<Config, State, Input, Event>;
  /** @internal */
  protected readonly wire: Wire;
  /** @internal */
  readonly log: MoveLog = new MoveLog();
  readonly #states = new Map<number, State>();
  /** How many steps the other side has said that it has. */
  #agreedSteps = 0;

  /** @internal */
  constructor(match: Match<Config, State, Input, Event>, wire: Wire) {
    this.match = match;
    this.wire = wire;
    this.#states.set(0, match.state);
    // As the first watcher, so that a step's checksum goes out before whatever the others send.
    match.watch({ onStep: () => this.#share() });
  }

  /**
   * For the guest of a game with `view`, whose `match` has only its views: the real seed and moves,
   * once the match is over and they have been checked.
   */
  get revealed(): Revealed<Input> | undefined {
    return undefined;
  }

  /** @internal Called before this side ends the connection. */
  beforeLastWords(): void {}

  /** @internal Takes a piece that comes after the connection has ended. */
  hearLate(_piece: string): void {}

  /** @internal */
  abstract receive(message: Message): void;

  /** @internal Called when play stops or may go on. */
  abstract onPauseChange(): void;

  /** @internal Whether the match is over, and the other side has said so too. */
  get isSettled(): boolean {
    return this.match.winner !== null && this.#agreedSteps === this.match.steps;
  }

  /** @internal */
  memory(): RoundMemory {
    const unsure = this.match.game.realTime ? NET_LIMITS.ticksAhead + 1 : 1;
    const settled = Math.max(0, this.log.moves.length - unsure);
    return { settled, digest: this.log.digest(settled) };
  }

  /** @internal On the host, goes back to the confirmed match, and says again what a guest without a memory needs. */
  abstract restart(): Standing;

  /** @internal On the guest, goes on from the moves that it has been given. `memory` is of this match, if any. */
  abstract rejoin(standing: Standing, memory: RoundMemory | undefined): void;

  /** @internal Plays the moves that a host has recalled. */
  restore(moves: readonly Entry[]): void {
    for (const move of moves) this.confirm(move as Move<Input>);
  }

  /** @internal Gives a function that takes back the steps that the other side never got. */
  wayBackTo(steps: number): () => void {
    const state = this.#states.get(steps);
    demand(state !== undefined && steps >= this.#agreedSteps, "took back moves that it had played");
    return () => {
      if (steps < this.match.steps) this.match.restore({ state, steps });
    };
  }

  /** @internal */
  sendSum(): void {
    const { state, steps } = this.match;
    this.wire.send({ type: "sum", steps, sum: this.sumOf(state) });
  }

  /** @internal */
  compare(steps: number, sum: string): void {
    const state = this.#states.get(steps);
    this.#agreedSteps = steps;
    if (state !== undefined && this.sumOf(state) === sum) return;
    throw new NetError(
      "diverged",
      `The two games differ at step ${steps}, so the match cannot go on.`,
    );
  }

  /** @internal */
  protected confirm(move: Move<Input>): void {
    this.note(move);
    this.match.play(move);
    if (this.match.winner !== null) this.wire.changed();
  }

  /** @internal */
  protected note(move: Move): void {
    this.log.add(move);
  }

  /** @internal */
  protected sumOf(state: State): string {
    return stateChecksum(this.match.game, state);
  }

  #share(): void {
    const { game, state, steps, winner } = this.match;
    this.#states.set(steps, state);
    this.#states.delete(steps - STATES_KEPT);
    if (winner !== null || !game.realTime || steps % Math.ceil(game.stepsPerSecond) === 0)
      this.sendSum();
  }
}
