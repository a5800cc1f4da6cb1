import type { Court, PaddleInput } from "@ballpark/pong";
import {
  type Direction,
  GlideSteering,
  HoldSteering,
  type KeyEvent,
  LatchSteering,
  type Steering,
} from "@ballpark/terminal-io";
import type { Controls } from "../options.ts";

export type Scheme = "hold" | "glide" | "latch";

/** The best way to steer that the terminal allows, unless the player has asked for the latch. */
export function schemeFor(controls: Controls, hasReleases: boolean, people: number): Scheme {
  if (controls === "latch") return "latch";
  if (hasReleases) return "hold";
  // Only the last key pressed repeats, so two people cannot both hold one.
  return people > 1 ? "latch" : "glide";
}

export const SCHEME_HELP: Readonly<Record<Scheme, string>> = {
  hold: "Hold a key to move; let go to stop.",
  glide: "Tap to glide a little, hold to keep moving.",
  latch: "Tap to move; the opposite key stops it.",
};

export const DRAG_HELP = "Drag up and down: the paddle follows.";

/** Where a paddle can go, in the steps that it moves by. */
export interface Track {
  /** The ceiling, and the floor. */
  readonly top: number;
  readonly floor: number;
  /** How far a tap glides. */
  readonly perTap: number;
}

/** A tap glides about a third of the way across, and always less than the paddle is tall. */
export function classicTrack({ top, bottom, paddleHeight }: Court): Track {
  const travel = bottom - top + 1 - paddleHeight;
  return { top, floor: bottom + 1, perTap: Math.max(1, Math.min(6, Math.round(travel / 3.3))) };
}

/** Two taps take the arcade's paddle from the middle to either end. */
export const ARCADE_TRACK: Track = { top: 0, floor: 40, perTap: 10 };

/** One person's paddle. Keys and mouse both end as up, down or stay, so both have the same top speed. */
export class PaddleControls {
  readonly #track: Track;
  readonly #steering: Steering;
  #pointedRow: number | undefined;

  constructor(track: Track, scheme: Scheme) {
    this.#track = track;
    if (scheme === "glide") this.#steering = new GlideSteering(track.perTap);
    else this.#steering = scheme === "hold" ? new HoldSteering() : new LatchSteering(2);
  }

  key(direction: Direction, phase: KeyEvent["phase"], now: number): void {
    this.#pointedRow = undefined;
    this.#steering.key(direction, phase, now);
  }

  pointAt(row: number): void {
    this.#steering.stop();
    this.#pointedRow = row;
  }

  stop(): void {
    this.#steering.stop();
    this.#pointedRow = undefined;
  }

  input(paddleTop: number, paddleHeight: number, now: number): PaddleInput {
    const { top, floor } = this.#track;
    const position = paddleTop - top;
    // A paddle may change in height, so the latch is told only whether it is at an end.
    const end = position === 0 ? 0 : paddleTop + paddleHeight === floor ? 2 : 1;
    const place = this.#steering instanceof LatchSteering ? end : position;
    const direction =
      this.#pointedRow === undefined
        ? this.#steering.steer(place, now)
        : this.#pointedRow - Math.floor(paddleHeight / 2) - paddleTop;
    if (direction === 0) return "stay";
    return direction < 0 ? "up" : "down";
  }
}
