import type { Sound, Speaker } from "@ballpark/platform";
import type { Time } from "@ballpark/rng-clock";

/** A bell has one note, so it is kept for a change of score, an ending, and a call back to the game. */
const WORTH_A_BELL: readonly Sound[] = [
  "point",
  "goal",
  "miss",
  "your-turn",
  "win",
  "lose",
  "draw",
  "new-best",
];
const QUIET_MS = 1000;

/** The terminal's bell. */
export class Bell implements Speaker {
  readonly #time: Time;
  readonly #write: (text: string, onSent: () => void) => void;
  #quietUntil = -Infinity;

  /** `write` must queue behind whole frames, so that no bell falls inside an escape sequence. */
  constructor(time: Time, write: (text: string, onSent: () => void) => void) {
    this.#time = time;
    this.#write = write;
  }

  play(sound: Sound): void {
    if (!WORTH_A_BELL.includes(sound) || this.#time.now() < this.#quietUntil) return;
    // Bells that piled up behind a stalled link would all ring at once.
    this.#quietUntil = Infinity;
    this.#write("\x07", () => {
      this.#quietUntil = this.#time.now() + QUIET_MS;
    });
  }
}
