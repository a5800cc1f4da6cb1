import { isOnShotClock } from "@ballpark/golden-goal";
import { counts } from "@ballpark/play/match";
import type { GoldenGoalDriver } from "../rules.ts";
import type { Clocks } from "../words/standing.ts";

/** Whole seconds to full time and on the shot clock, for those that are running. */
export function clocksOf({ state, playedMs, waitedMs, canPoll }: GoldenGoalDriver): Clocks {
  const { seconds, shotClock } = state.config;
  const left = (limit: number, usedMs: number): number =>
    Math.max(0, Math.ceil(limit - usedMs / 1000));
  return {
    timeLeft: seconds > 0 ? left(seconds, playedMs) : undefined,
    // A bot's wait is only for show.
    shotClockLeft: isOnShotClock(state) && !canPoll ? left(shotClock, waitedMs) : undefined,
  };
}

/** Whether the game, played to its end, would be in the records. */
export function isForRecords({ recorded }: GoldenGoalDriver): boolean {
  const { people, setup, onLeaving } = recorded;
  return (
    people.length > 0 &&
    ["kept", "needsBot", "empty"].includes(onLeaving) &&
    !recorded.hasTag("coached") &&
    !recorded.hasTag("seeded") &&
    counts([...(setup.past?.tags ?? []), ...(setup.tags ?? [])])
  );
}
