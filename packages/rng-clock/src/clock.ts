import { SystemTime } from "./system-time.ts";
import type { Time } from "./time.ts";

/** How a {@link Clock} runs and whom it tells. */
export interface ClockOptions {
  /** A {@link SystemTime} by default. */
  readonly time?: Time | undefined;
  readonly ticksPerSecond: number;
  /** Called once for every tick. It may pause the clock. */
  readonly onTick: () => void;
  /** Called after each batch of ticks, which is the moment to draw. */
  readonly onFrame?: () => void;
  /** The most time to make up in one batch; 250 ms by default. A longer delay is dropped. */
  readonly maxCatchUpMs?: number;
  /** Called when a delay is dropped, with its length. It may pause the clock. */
  readonly onStall?: (ms: number) => void;
}

/** A fixed-step clock. Ticks are due at exact multiples of the step, so late timers cause no drift. */
export class Clock {
  readonly #options: ClockOptions;
  readonly #time: Time;
  readonly #stepMs: number;
  #ticks = 0;
  /** When tick 0 would have been, had the clock never been paused. */
  #origin = 0;
  /** How far into its step the clock was when paused. */
  #phaseMs = 0;
  #running = false;
  #cancelTimer: (() => void) | undefined;

  /** Makes a clock that stands still until {@link Clock.start}. */
  constructor(options: ClockOptions) {
    if (!(options.ticksPerSecond > 0 && options.ticksPerSecond < Infinity)) {
      throw new RangeError(`ticksPerSecond must be above 0, not ${options.ticksPerSecond}`);
    }
    this.#options = options;
    this.#time = options.time ?? new SystemTime();
    this.#stepMs = 1000 / options.ticksPerSecond;
  }

  /** Ticks so far. */
  get ticks(): number {
    return this.#ticks;
  }

  /** Whether the clock is ticking. */
  get running(): boolean {
    return this.#running;
  }

  /** Starts the clock, or resumes it from the exact point where it was paused. */
  start(): void {
    if (this.#running) return;
    this.#running = true;
    this.#origin = this.#time.now() - this.#ticks * this.#stepMs - this.#phaseMs;
    this.#schedule();
  }

  /** Stops the clock. A paused clock holds no timer. */
  pause(): void {
    if (!this.#running) return;
    this.#running = false;
    this.#phaseMs = Math.min(this.#stepMs, this.#stepMs + this.#overdueMs());
    this.#cancelTimer?.();
  }

  #overdueMs(): number {
    return this.#time.now() - this.#origin - (this.#ticks + 1) * this.#stepMs;
  }

  #schedule(): void {
    this.#cancelTimer?.();
    // Timers count whole milliseconds; rounding up avoids waking with nothing to do.
    const delay = Math.max(0, Math.ceil(-this.#overdueMs() - ROUNDING_MS));
    this.#cancelTimer = this.#time.after(delay, () => this.#wake());
  }

  #wake(): void {
    const { onTick, onFrame, onStall, maxCatchUpMs = 250 } = this.#options;
    let overdue = this.#overdueMs();
    if (overdue > maxCatchUpMs) {
      this.#origin += overdue;
      onStall?.(overdue);
      overdue = 0;
    }
    // Counted beforehand, so that slow ticks cannot keep the loop going for ever.
    const due = Math.floor((overdue + ROUNDING_MS) / this.#stepMs) + 1;
    // A restart inside a tick moves the origin, which makes that count stale.
    const origin = this.#origin;
    let done = 0;
    for (; done < due && this.#running && this.#origin === origin; done++) {
      this.#ticks++;
      onTick();
    }
    if (done > 0) onFrame?.();
    if (this.#running) this.#schedule();
  }
}

/** Absorbs floating-point error in sums of a step like 1000 / 60. */
const ROUNDING_MS = 1e-6;
