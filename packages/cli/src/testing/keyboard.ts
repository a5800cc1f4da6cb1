import type { Run } from "./start.ts";

export interface Repeat {
  readonly delayMs: number;
  readonly perSecond: number;
}

/** The two ends of what keyboards do. */
export const SLOW_REPEAT: Repeat = { delayMs: 660, perSecond: 12 };
export const FAST_REPEAT: Repeat = { delayMs: 250, perSecond: 30 };

/** Holds a key down on a terminal that reports no releases, until `letGo` says so. */
export async function hold(
  run: Run,
  key: string,
  { delayMs, perSecond }: Repeat,
  letGo: (repeats: number) => boolean,
): Promise<void> {
  run.send(key);
  await run.pass(delayMs);
  for (let repeats = 0; !letGo(repeats); repeats++) {
    if (repeats > 10 * perSecond) throw new Error(`Held in vain:\n${run.screen.text}`);
    run.send(key);
    await run.pass(1000 / perSecond);
  }
}
