import { SystemTime } from "./system-time.ts";
import type { Time } from "./time.ts";

const BEAT_MS = 100;
/** Time in which the process did not run is not play, so a gap between beats counts for this at most. */
const MAX_GAP_MS = 500;
/** A beat this late means that the machine slept. */
const STALL_MS = 2000;

/** A clock for play time, which can be paused and set. */
export class Stopwatch {
  readonly #time: Time;
  readonly #listeners: { onBeat(): void; onStall?(): void } | undefined;
  #bankedMs = 0;
  /** When the time that is not banked yet began; `undefined` while paused. */
  #since: number | undefined;
  #cancelBeat: (() => void) | undefined;

  /**
   * Makes a stopwatch that stands at 0. Without listeners it holds no timer and counts everything.
   * With them it calls `onBeat` every 100 ms while it runs, and counts at most 500 ms from one beat
   * to the next. After a gap of over 2 seconds it calls `onStall` instead, if there is one.
   */
  constructor(time: Time = new SystemTime(), listeners?: { onBeat(): void; onStall?(): void }) {
    this.#time = time;
    this.#listeners = listeners;
  }

  /** Milliseconds counted so far. */
  get elapsedMs(): number {
    if (this.#since === undefined) return this.#bankedMs;
    const gapMs = this.#time.now() - this.#since;
    return this.#bankedMs + (this.#listeners ? Math.min(gapMs, MAX_GAP_MS) : gapMs);
  }

  /** Whether it is counting. */
  get running(): boolean {
    return this.#since !== undefined;
  }

  /** Starts counting, or goes on from a pause. It changes nothing while running. */
  start(): void {
    if (this.running) return;
    const now = this.#time.now();
    this.#since = now;
    if (this.#listeners) this.#cancelBeat = this.#time.after(BEAT_MS, () => this.#beat(now));
  }

  /** Stops counting. A paused stopwatch holds no timer. */
  pause(): void {
    this.#bankedMs = this.elapsedMs;
    this.#since = undefined;
    this.#cancelBeat?.();
    this.#cancelBeat = undefined;
  }

  /** Sets the count. It stays running or paused. */
  set(ms: number): void {
    this.#bankedMs = ms;
    if (this.running) this.#since = this.#time.now();
  }

  #beat(lastBeatAt: number): void {
    const hasStalled = this.#time.now() - lastBeatAt > STALL_MS;
    // The next beat is set first, so that a listener can pause.
    this.pause();
    this.start();
    if (hasStalled && this.#listeners?.onStall) this.#listeners.onStall();
    else this.#listeners?.onBeat();
  }
}
