import type { Time } from "@ballpark/rng-clock";

const SLOW_MS = 2000;
const SLOW_AGAIN_MS = 1000;
/** A bot that keeps the machine busy itself cannot put the verdict off for ever. */
const MOST_STRETCH = 30;

export interface MoveClockOptions {
  readonly time: Time;
  /** How often it looks. */
  readonly beatMs: number;
  starvedMs(): number;
  onTimeout(): void;
  /** Called every second, once an answer has taken two. */
  onSlow(): void;
}

interface Wait {
  readonly allowedMs: number;
  /** The bot's starvation at the first beat of this wait. */
  starvedAt?: number;
  waitedMs: number;
  slowAt: number;
  wasOverdue: boolean;
}

/**
 * Times one answer after another, and leaves out what is not the bot's doing: time in which this
 * process did not run, and time in which the bot waited for a processor. One timer serves any number
 * of quick answers.
 */
export class MoveClock {
  readonly #options: MoveClockOptions;
  #wait: Wait | undefined;
  #cancelBeat: (() => void) | undefined;
  #lastBeatAt = 0;

  constructor(options: MoveClockOptions) {
    this.#options = options;
  }

  /** How long the present answer has taken. */
  get waitedMs(): number {
    return this.#wait?.waitedMs ?? 0;
  }

  start(allowedMs: number): void {
    this.#wait = { allowedMs, waitedMs: 0, slowAt: SLOW_MS, wasOverdue: false };
    if (!this.#cancelBeat) this.#schedule();
  }

  stop(): void {
    this.#wait = undefined;
  }

  close(): void {
    this.stop();
    this.#cancelBeat?.();
    this.#cancelBeat = undefined;
  }

  #schedule(): void {
    const { time, beatMs } = this.#options;
    this.#lastBeatAt = time.now();
    this.#cancelBeat = time.after(beatMs, () => this.#beat());
  }

  #beat(): void {
    const { time, beatMs, starvedMs, onTimeout, onSlow } = this.#options;
    const wait = this.#wait;
    this.#cancelBeat = undefined;
    if (!wait) return;
    if (wait.starvedAt === undefined) wait.starvedAt = wait.allowedMs < Infinity ? starvedMs() : 0;
    else wait.waitedMs += Math.min(time.now() - this.#lastBeatAt, 2 * beatMs);
    this.#schedule();

    const { waitedMs, allowedMs, starvedAt, wasOverdue } = wait;
    wait.wasOverdue =
      waitedMs >= allowedMs &&
      (waitedMs - (starvedMs() - starvedAt) >= allowedMs || waitedMs >= MOST_STRETCH * allowedMs);
    // A timer can overtake an answer that came in time, so it takes two beats.
    if (wasOverdue && wait.wasOverdue) {
      onTimeout();
    } else if (waitedMs >= wait.slowAt) {
      wait.slowAt += SLOW_AGAIN_MS;
      onSlow();
    }
  }
}
