import { SystemTime, type Time } from "@ballpark/rng-clock";
import type { Entropy } from "./secrets.ts";

// Browsers and Node both have it. Naming it here keeps their types out of the package.
declare const crypto: { getRandomValues: Entropy };

/** What both a host and a guest bring. */
export interface PeerOptions {
  readonly name: string;
  /** A `SystemTime` by default. */
  readonly time?: Time | undefined;
  /** `crypto.getRandomValues` by default. */
  readonly entropy?: Entropy | undefined;
  /** How long a broken line is waited for; a minute by default. With `Infinity`, the player decides. */
  readonly reconnectMs?: number | undefined;
}

/** Options with their defaults filled in. */
export type Complete<Options> = Options & { readonly time: Time; readonly entropy: Entropy };

export function complete<Options extends Pick<PeerOptions, "time" | "entropy">>(
  options: Options,
): Complete<Options> {
  const { time = new SystemTime(), entropy = (bytes) => crypto.getRandomValues(bytes) } = options;
  return { ...options, time, entropy };
}
