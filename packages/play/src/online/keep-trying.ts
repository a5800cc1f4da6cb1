import { NET_LIMITS, NetError } from "@ballpark/netplay";
import type { Time } from "@ballpark/rng-clock";

const RETRY_MS = 500;
/** A host that has not yet noticed the break still takes its guest to be in. */
const STALE_SEAT_MS = 5000;

/** Whoever waits to be let in. */
export interface Joiner {
  /** Hears that the line broke before the host had answered. */
  tell?(news: string): void;
  /** The attempts stop when it gives false. */
  isWaiting?(): boolean;
}

/**
 * Joins. If the host was reached but its answer is lost, it tries again as a match would.
 * So it does from the start if it `wasCutOff` before it began.
 */
export async function keepTrying<Result>(
  time: Time,
  attempt: () => Promise<Result>,
  { tell, isWaiting = () => true }: Joiner,
  wasCutOff = false,
): Promise<Result> {
  let firstLostAt = wasCutOff ? time.now() : undefined;
  let lastLostAt = firstLostAt ?? 0;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const now = time.now();
      const kind = error instanceof NetError ? error.kind : undefined;
      if (kind === "lost" && isWaiting()) {
        if (firstLostAt === undefined)
          tell?.("Connection lost. Trying again for up to a minute...");
        firstLostAt ??= now;
        lastLostAt = now;
      }
      const mayPass =
        kind === "lost" ||
        error instanceof Unreachable ||
        (kind === "full" && now - lastLostAt < STALE_SEAT_MS);
      if (!mayPass || firstLostAt === undefined || now - firstLostAt >= NET_LIMITS.reconnectMs)
        throw error;
      await new Promise<void>((resolve) => time.after(RETRY_MS, resolve));
      if (!isWaiting()) throw error;
    }
  }
}

/** No line could be opened. Unlike a game's own error, that may pass. */
export class Unreachable extends Error {}
