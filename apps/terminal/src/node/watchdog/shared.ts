// What the main thread and its watchdog have in common.
import type { StopSignal } from "@ballpark/platform";

/** Places in the memory that both see. */
export const SLOT = {
  /** The main thread sets it now and then, and the watchdog clears it. */
  beat: 0,
  isRaw: 1,
  /** The watchdog has stopped listening for signals. */
  isDeaf: 2,
  /** The main thread has done all that comes before an exit. */
  hasCleanedUp: 3,
} as const;

export const BEAT_MS = 200;

/** The event of `process` by which the watchdog breaks in on the main thread. */
export const BREAK_IN = "ballpark:break-in";

export type Order = "listen" | "ignore" | { readonly endBy: StopSignal };

export interface WatchdogData {
  readonly memory: Int32Array;
  readonly signals: readonly StopSignal[];
}
