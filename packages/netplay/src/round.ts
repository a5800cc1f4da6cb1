import { type Match, type Move, type Seat, stateChecksum } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { NetError } from "./errors.ts";
import type { Message } from "./messages.ts";
import { MoveLog } from "./move-log.ts";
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
  /** How many of the moves the host is sure to have. The later ones are in the ticket. */
  readonly settled: number;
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

  /** @internal */
  constructor(match: Match<Config, State, Input, Event>, wire: Wire) {
    this.match = match;
    this.wire = wire;
    // As the first watcher, so that a step's checksum goes out before whatever the others send.
    match.watch({ onStep: () => this.#share() });
  }

  /** @internal */
  abstract receive(message: Message): void;

  /** @internal Called when play stops or may go on. */
  abstract onPauseChange(): void;

  /** @internal */
  abstract memory(): RoundMemory;

  /** @internal Brings a new round to where `memory` was taken. */
  abstract restore(settled: readonly Move[], memory: RoundMemory): void;

  /** @internal */
  compare(steps: number, sum: string): void {
    const state = this.#states.get(steps);
    if (state !== undefined && stateChecksum(this.match.game, state) === sum) return;
    throw new NetError(
      "diverged",
      `The two games differ at step ${steps}, so the match cannot go on.`,
    );
  }

  /** @internal */
  protected confirm(move: Move<Input>): void {
    this.log.add(move);
    this.match.play(move);
    if (this.match.winner !== null) this.wire.changed();
  }

  #share(): void {
    const { game, state, steps, winner } = this.match;
    this.#states.set(steps, state);
    this.#states.delete(steps - STATES_KEPT);
    if (winner !== null || !game.realTime || steps % Math.ceil(game.stepsPerSecond) === 0) {
      this.wire.send({ type: "sum", steps, sum: stateChecksum(game, state) });
    }
  }
}
