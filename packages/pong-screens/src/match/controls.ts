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

/** Where a paddle can go, in the steps that it moves by. */
export interface Track {
  /** The paddle's top at the ceiling, and how many steps lower it is at the floor. */
  readonly top: number;
  readonly travel: number;
  /** How far a tap glides. */
  readonly perTap: number;
}

/** A tap glides about a third of the way across, and always less than the paddle is tall. */
export function classicTrack({ top, bottom, paddleHeight }: Court): Track {
  const travel = bottom - top + 1 - paddleHeight;
  return { top, travel, perTap: Math.max(1, Math.min(6, Math.round(travel / 3.3))) };
}

/** The arcade's paddle changes in height, so this is for its shortest. */
export const ARCADE_TRACK: Track = { top: 0, travel: 34, perTap: 7 };

/** One person's paddle. Keys and mouse both end as up, down or stay, so both have the same top speed. */
export class PaddleControls {
  readonly #top: number;
  readonly #steering: Steering;
  #pointedRow: number | undefined;

  constructor({ top, travel, perTap }: Track, scheme: Scheme) {
    this.#top = top;
    if (scheme === "glide") this.#steering = new GlideSteering(perTap);
    else this.#steering = scheme === "hold" ? new HoldSteering() : new LatchSteering(travel);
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
    const direction =
      this.#pointedRow === undefined
        ? this.#steering.steer(paddleTop - this.#top, now)
        : this.#pointedRow - Math.floor(paddleHeight / 2) - paddleTop;
    if (direction === 0) return "stay";
    return direction < 0 ? "up" : "down";
  }
}
