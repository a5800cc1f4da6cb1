import type { KeyEvent } from "./events.ts";
import type { Direction, Steering } from "./steering.ts";

/** Presses closer together than this are a keyboard's repeats (12 a second, and some jitter). */
const REPEAT_GAP_MS = 115;
/** Presses closer together than this came in one read, and say nothing about timing. */
const SAME_READ_MS = 5;
/** How late a repeat may be before the key counts as released. */
const REPEAT_SLACK_MS = 25;
const USUAL_REPEAT_DELAY_MS = 500;
const LONGEST_REPEAT_DELAY_MS = 750;
/** A press against the last one, this soon after it, is a correction. */
const CORRECTION_MS = 1000;

/**
 * Steers on a terminal that reports no releases, where a held key looks like a tap until it
 * starts to repeat. A press starts a glide that slows down so as to last until then; once repeats
 * flow, it moves at full speed and stops soon after they do. A correction glides one step less,
 * so there and back nets one step, and every position can be reached.
 */
export class GlideSteering implements Steering {
  readonly #stepsPerTap: number;
  /** Learnt from the first hold, since keyboards differ. */
  #repeatDelay = USUAL_REPEAT_DELAY_MS;
  #direction: Direction | 0 = 0;
  #pressedAt = -Infinity;
  #lastGap = Infinity;
  #glide: { steps: number; from?: number } | undefined;
  #flowsUntil = -Infinity;

  /** A single tap moves `stepsPerTap` positions. */
  constructor(stepsPerTap: number) {
    this.#stepsPerTap = stepsPerTap;
  }

  /** Tell it of every event of the two keys. */
  key(direction: Direction, phase: KeyEvent["phase"], now: number): void {
    if (phase === "release") return;
    const gap = now - this.#pressedAt;
    const isAgain = direction === this.#direction;
    this.#direction = direction;
    this.#pressedAt = now;
    if (isAgain && gap < SAME_READ_MS) {
      if (this.#glide) this.#glide.steps += this.#stepsPerTap;
      return;
    }
    if (isAgain && gap < REPEAT_GAP_MS) {
      this.#flow(gap, now);
    } else {
      const isCorrection = !isAgain && gap < CORRECTION_MS;
      this.#glide = { steps: Math.max(1, this.#stepsPerTap - (isCorrection ? 1 : 0)) };
      this.#flowsUntil = -Infinity;
    }
    this.#lastGap = isAgain ? gap : Infinity;
  }

  /** Which way to move now. */
  steer(position: number, now: number): Direction | 0 {
    if (!this.#glide) return now < this.#flowsUntil ? this.#direction : 0;
    const progress = (now - this.#pressedAt) / this.#repeatDelay;
    if (progress > 2) return 0;
    this.#glide.from ??= position;
    const { steps, from } = this.#glide;
    const due = Math.min(steps, 1 + Math.floor(steps * Math.sqrt(Math.max(0, progress))));
    return Math.abs(position - from) < due ? this.#direction : 0;
  }

  /** Forgets the keys. */
  stop(): void {
    this.#direction = 0;
    this.#pressedAt = -Infinity;
  }

  #flow(gap: number, now: number): void {
    const wasFlowing = this.#lastGap < REPEAT_GAP_MS;
    const wasFirstRepeat = this.#lastGap > 200 && this.#lastGap < LONGEST_REPEAT_DELAY_MS;
    if (wasFirstRepeat) this.#repeatDelay = this.#lastGap;
    this.#glide = undefined;
    this.#flowsUntil = now + Math.max(gap, wasFlowing ? this.#lastGap : 0) + REPEAT_SLACK_MS;
  }
}
