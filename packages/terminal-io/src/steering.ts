import type { KeyEvent } from "./events.ts";

/** Along an axis: −1 towards 0, 1 away from it. */
export type Direction = -1 | 1;

/** Turns two keys into movement along one axis, such as a paddle's. Times are in milliseconds. */
export interface Steering {
  /** Tell it of every event of the two keys. */
  key(direction: Direction, phase: KeyEvent["phase"], now: number): void;
  /** Ask once a tick, with the current position: which way to move, or 0 to stand. */
  steer(position: number, now: number): Direction | 0;
  /** Forgets the keys, as after a pause, when releases may have been missed. */
  stop(): void;
}

/** Moves while a key is down. It needs a terminal that reports releases. */
export class HoldSteering implements Steering {
  #held: Direction[] = [];
  /** A tap that ends between two ticks still moves one step. */
  #tapped: Direction | 0 = 0;

  /** Tell it of every event of the two keys. */
  key(direction: Direction, phase: KeyEvent["phase"]): void {
    this.#held = this.#held.filter((held) => held !== direction);
    if (phase !== "release") this.#held.push(direction);
    if (phase === "press") this.#tapped = direction;
  }

  /** The way of the last key that is still down. */
  steer(): Direction | 0 {
    const direction = this.#tapped || (this.#held.at(-1) ?? 0);
    this.#tapped = 0;
    return direction;
  }

  /** Forgets the keys. */
  stop(): void {
    this.#held = [];
    this.#tapped = 0;
  }
}

/**
 * Moves from a press until the opposite key, or the end of the axis, stops it. It needs no
 * repeats, so two people can share a keyboard on which only the last key repeats.
 */
export class LatchSteering implements Steering {
  readonly #last: number;
  #direction: Direction | 0 = 0;

  /** Positions run from 0 to `last`. */
  constructor(last: number) {
    this.#last = last;
  }

  /** Tell it of every event of the two keys. */
  key(direction: Direction, phase: KeyEvent["phase"]): void {
    if (phase !== "release") this.#direction = this.#direction === -direction ? 0 : direction;
  }

  /** The way it was last sent. */
  steer(position: number): Direction | 0 {
    const next = position + this.#direction;
    if (next < 0 || next > this.#last) this.stop();
    return this.#direction;
  }

  /** Stands still. */
  stop(): void {
    this.#direction = 0;
  }
}
