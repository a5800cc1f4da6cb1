import type { Time } from "@ballpark/rng-clock";

const BEAT_MS = 100;
/** A beat this late means that the machine slept, and that time is not play. */
const STALL_MS = 2000;

interface Listeners {
  readonly onBeat: () => void;
  readonly onStall?: (() => void) | undefined;
}

/** A stopwatch for play time. With listeners it also beats, so that a referee can watch it. */
export class MatchClock {
  readonly #time: Time;
  readonly #listeners: Listeners | undefined;
  #bankedMs = 0;
  #runningSince: number | undefined;
  #cancelBeat: (() => void) | undefined;

  constructor(time: Time, listeners?: Listeners) {
    this.#time = time;
    this.#listeners = listeners;
  }

  get playedMs(): number {
    return this.#bankedMs + (this.#hasStalled ? 0 : this.#unbankedMs);
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  start(): void {
    this.pause();
    this.#runningSince = this.#time.now();
    if (this.#listeners) this.#cancelBeat = this.#time.after(BEAT_MS, () => this.#beat());
  }

  pause(): void {
    this.set(this.playedMs);
    this.#runningSince = undefined;
    this.#cancelBeat?.();
  }

  set(playedMs: number): void {
    this.#bankedMs = playedMs;
    if (this.running) this.#runningSince = this.#time.now();
  }

  get #unbankedMs(): number {
    return this.#runningSince === undefined ? 0 : this.#time.now() - this.#runningSince;
  }

  get #hasStalled(): boolean {
    return this.#listeners !== undefined && this.#unbankedMs > STALL_MS;
  }

  #beat(): void {
    const hasStalled = this.#hasStalled;
    this.start();
    if (hasStalled) this.#listeners?.onStall?.();
    else this.#listeners?.onBeat();
  }
}
