import { ofSeat, otherSeat, type Pair, type ReplaySummary } from "@ballpark/core";
import type { Tag } from "../match/participants.ts";

type Ended = Pick<ReplaySummary, "tags" | "end">;

/** What became of a network match whose last step is a resignation that nobody made. */
export function walkoverOf({ tags, end }: Ended): "called-off" | "claimed" | undefined {
  if (!end?.calls["resign-1"] && !end?.calls["resign-2"]) return undefined;
  if (tags.includes("abandoned" satisfies Tag)) return "called-off";
  return tags.includes("claimed" satisfies Tag) ? "claimed" : undefined;
}

/** The same in a sentence, to stand in place of the game's own verdict. */
export function walkoverInWords(replay: Ended, names: Pair<string>): string | undefined {
  const walkover = walkoverOf(replay);
  if (walkover !== "claimed") return walkover && "The match was called off.";
  const winner = replay.end?.winner === 1 ? 1 : 2;
  return `${ofSeat(names, winner)} wins: ${ofSeat(names, otherSeat(winner))} was away.`;
}
