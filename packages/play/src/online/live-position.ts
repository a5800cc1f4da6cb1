import type { Game } from "@ballpark/core";
import { Clock, type Time } from "@ballpark/rng-clock";

const FRAMES_PER_SECOND = 60;
/** Ticks come in batches, and unevenly. Starting this late leaves some in hand. */
const HEAD_START_MS = 100;
/** With more seconds than this in hand it hurries, and with more than that it jumps. */
const REAL_TIME = { hurry: 0.3, jump: 2 };
const BY_TURNS = { hurry: 1, jump: 6 };

/** Where a spectator's picture stands, in steps with a fraction. It follows the moves at an even pace. */
export class LivePosition {
  position = 0;
  #length = 0;
  readonly #game: Game;
  readonly #time: Time;
  readonly #clock: Clock;
  #cancelStart: (() => void) | undefined;

  constructor(game: Game, time: Time, onFrame: () => void) {
    this.#game = game;
    this.#time = time;
    const onTick = (): void => this.#tick();
    this.#clock = new Clock({ time, ticksPerSecond: FRAMES_PER_SECOND, onTick, onFrame });
  }

  /** Hears how many steps there now are. If `atOnce`, it goes straight there. */
  extendTo(length: number, atOnce: boolean): void {
    if (length === this.#length) return;
    this.#length = length;
    if (atOnce || this.#secondsInHand > this.#limits.jump) this.position = length;
    if (this.#clock.running) return;
    this.#cancelStart ??= this.#time.after(this.#game.realTime ? HEAD_START_MS : 0, () => {
      this.#cancelStart = undefined;
      this.#clock.start();
    });
  }

  stop(): void {
    this.#cancelStart?.();
    this.#clock.pause();
  }

  get #limits(): typeof REAL_TIME {
    return this.#game.realTime ? REAL_TIME : BY_TURNS;
  }

  get #secondsInHand(): number {
    return (this.#length - this.position) / this.#game.stepsPerSecond;
  }

  #tick(): void {
    const speed = Math.max(1, this.#secondsInHand / this.#limits.hurry);
    const step = (speed * this.#game.stepsPerSecond) / FRAMES_PER_SECOND;
    this.position = Math.min(this.#length, this.position + step);
    if (this.position === this.#length) this.#clock.pause();
  }
}
