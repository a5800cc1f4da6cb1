import { counts } from "@ballpark/play/match/participants.ts";
import type { GoldenGoalDriver } from "../rules.ts";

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
