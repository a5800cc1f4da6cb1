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
 * If it `wasCutOff` before it began, the seat that is taken may be its own.
 */
export async function keepTrying<Result>(
  time: Time,
  attempt: () => Promise<Result>,
  { tell, isWaiting = () => true }: Joiner,
  wasCutOff = false,
): Promise<Result> {
  let firstLostAt: number | undefined;
  let lastLostAt = wasCutOff ? time.now() : -Infinity;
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
      const isRetrying = firstLostAt !== undefined && now - firstLostAt < NET_LIMITS.reconnectMs;
      const mayPass =
        kind === "full"
          ? now - lastLostAt < STALE_SEAT_MS
          : isRetrying && (kind === "lost" || error instanceof Unreachable);
      if (!mayPass) throw error;
      await new Promise<void>((resolve) => time.after(RETRY_MS, resolve));
      if (!isWaiting()) throw error;
    }
  }
}

/** No line could be opened. Unlike a game's own error, that may pass. */
export class Unreachable extends Error {}
