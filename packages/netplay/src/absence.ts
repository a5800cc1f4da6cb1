import type { Time } from "@ballpark/rng-clock";
import { NET_LIMITS } from "./messages.ts";

/** Why play stands still: the other side's `pause`, the `line`, or a line that broke as this side was `asleep`. */
export type Cause = "pause" | "line" | "asleep";

/** Long enough to get back in, if the other side is still there. */
const WAKING_MS = 2000;

/** Times a wait for the other side. */
export class Absence {
  /** Whether it has lasted long enough to be given up. */
  isLong = false;
  cause: Cause | undefined;
  readonly #time: Time;
  readonly #onLong: () => void;
  #cancel: (() => void) | undefined;

  constructor(time: Time, onLong: () => void) {
    this.#time = time;
    this.#onLong = onLong;
  }

  follow(cause: Cause | undefined): void {
    // A tab pauses when it is hidden, and is put to sleep a little later.
    const goesOn = cause === this.cause || (this.cause === "pause" && cause === "line");
    this.cause = cause;
    if (goesOn) return;
    this.isLong = false;
    this.#cancel?.();
    this.#cancel =
      cause &&
      this.#time.after(cause === "asleep" ? WAKING_MS : NET_LIMITS.reconnectMs, () => {
        this.isLong = true;
        this.#onLong();
      });
  }
}
