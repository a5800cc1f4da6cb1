import type { Seat } from "@ballpark/core";
import type { GoldenGoalState, Position } from "@ballpark/golden-goal";
import type { Play } from "@ballpark/golden-goal-coach";
import { eventOf, stateAfter, stateOf } from "@ballpark/golden-goal-coach";
import { Observable } from "@ballpark/platform";
import { Clock, type Time } from "@ballpark/rng-clock";
import { travelMs } from "../pitch/moment.ts";
import type { Motion } from "../pitch/pitch-scene.ts";

/** Between two plays, so that each can be followed. */
const REST_MS = 550;

/** A pitch outside any match, on which given plays are acted out one after the other. */
export class Show extends Observable {
  /** What is on the pitch. During a play, it is the state before it. */
  state: GoldenGoalState;
  /** The side that was to act when the position was set up. */
  seat: Seat;
  /** The latest play that has been seen to its end. */
  last: Play | undefined;
  readonly #time: Time;
  readonly #slides: boolean;
  readonly #frames: Clock;
  #queue: Play[] = [];
  #startsAt = 0;
  #onEnd: (() => void) | undefined;

  constructor(position: Position, time: Time, draw: () => void, reducedMotion: boolean) {
    super();
    this.state = stateOf(position);
    this.seat = position.turn;
    this.#time = time;
    this.#slides = !reducedMotion;
    this.#frames = new Clock({
      time,
      ticksPerSecond: 60,
      onTick: () => this.#tick(),
      onFrame: draw,
    });
  }

  get isPlaying(): boolean {
    return this.#queue.length > 0;
  }

  get motion(): Motion | undefined {
    const [play] = this.#queue;
    const ms = this.#time.now() - this.#startsAt;
    if (!play || ms < 0 || this.#lengthOf(play) === 0) return undefined;
    return { event: eventOf(play), progress: Math.min(1, ms / this.#lengthOf(play)) };
  }

  /** Drops whatever is being shown. */
  set(position: Position): void {
    this.close();
    this.state = stateOf(position);
    this.seat = position.turn;
    this.last = undefined;
    this.changed();
  }

  /** The first starts at once. */
  play(plays: readonly Play[], onEnd?: () => void): void {
    this.#queue = [...plays];
    this.#onEnd = onEnd;
    this.#startsAt = this.#time.now();
    if (plays[0]) this.state = stateOf(plays[0].before);
    this.#frames.start();
    this.changed();
  }

  /** Jumps to the end of all that is to be shown. */
  skip(): void {
    while (this.isPlaying) this.#finishOne();
  }

  close(): void {
    this.#queue = [];
    this.#onEnd = undefined;
    this.#frames.pause();
  }

  #lengthOf(play: Play): number {
    return this.#slides || play.action === "kick" ? travelMs(eventOf(play)) : 0;
  }

  #tick(): void {
    const [play] = this.#queue;
    if (!play || this.#time.now() - this.#startsAt >= this.#lengthOf(play)) this.#finishOne();
  }

  #finishOne(): void {
    const play = this.#queue.shift();
    const onEnd = this.isPlaying ? undefined : this.#onEnd;
    if (play) [this.state, this.last] = [stateAfter(play), play];
    this.#startsAt = this.#time.now() + REST_MS;
    if (!this.isPlaying) this.close();
    this.changed();
    onEnd?.();
  }
}
