// Manual time, which moves only when all that needs no time is done.
import { setImmediate } from "node:timers/promises";
import type { ManualTime } from "@ballpark/rng-clock";

/** Well under a tick, so that a test sees every frame. */
export const STEP_MS = 5;

let settling: Promise<void> | undefined;
const stepping = new WeakMap<ManualTime, Promise<void>>();

/** Waits for promises, for React's scheduler and for draws, and for all that these start. */
export function settle(): Promise<void> {
  // Two of these loops would each wait for the other.
  settling ??= (async () => {
    do await setImmediate();
    while (process.getActiveResourcesInfo().includes("Immediate"));
    settling = undefined;
  })();
  return settling;
}

/** Lets a little time pass. All who wait on one time at once share each step. */
export function step(time: ManualTime, ms = STEP_MS): Promise<void> {
  const current =
    stepping.get(time) ??
    (async () => {
      await settle();
      time.advance(ms);
      await settle();
    })().finally(() => stepping.delete(time));
  stepping.set(time, current);
  return current;
}
