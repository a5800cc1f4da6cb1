import { Observable } from "@ballpark/platform";
import { Clock, type Time } from "@ballpark/rng-clock";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const FRAMES_PER_SECOND = 60;

/** The buttons of a replay: where it stands, in steps with a fraction, and how it moves. */
export class ReplayControls extends Observable {
  readonly length: number;
  position = 0;
  speed = 1;
  readonly #stepsPerSecond: number;
  readonly #clock: Clock;

  constructor(length: number, stepsPerSecond: number, time: Time, draw: () => void) {
    super();
    this.length = length;
    this.#stepsPerSecond = stepsPerSecond;
    this.#clock = new Clock({
      time,
      ticksPerSecond: FRAMES_PER_SECOND,
      onTick: () => this.#tick(),
      onFrame: draw,
    });
  }

  get isPlaying(): boolean {
    return this.#clock.running;
  }

  get seconds(): number {
    return this.position / this.#stepsPerSecond;
  }

  play(): void {
    if (this.position >= this.length) this.position = 0;
    this.#clock.start();
    this.changed();
  }

  pause(): void {
    this.#clock.pause();
    this.changed();
  }

  seek(position: number): void {
    this.position = Math.max(0, Math.min(this.length, Math.floor(position)));
    this.changed();
  }

  skip(seconds: number): void {
    this.seek(this.position + seconds * this.#stepsPerSecond);
  }

  step(by: -1 | 1): void {
    this.pause();
    this.seek((by < 0 ? Math.ceil(this.position) : this.position) + by);
  }

  changeSpeed(by: -1 | 1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    this.changed();
  }

  /** The next speed, and after the fastest the slowest. */
  cycleSpeed(): void {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length] ?? 1;
    this.changed();
  }

  #tick(): void {
    const shown = Math.floor(this.seconds / Math.max(1, this.speed / 4));
    this.position = Math.min(
      this.length,
      this.position + (this.speed * this.#stepsPerSecond) / FRAMES_PER_SECOND,
    );
    if (this.position === this.length) this.pause();
    // Ink draws the time, and four times a second is often enough for that.
    else if (Math.floor(this.seconds / Math.max(1, this.speed / 4)) !== shown) this.changed();
  }
}
