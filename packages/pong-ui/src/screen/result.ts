import { ofSeat, otherSeat, type Pair } from "@ballpark/core";
import { clockText } from "@ballpark/play/format.ts";
import { type PongState, pong } from "@ballpark/pong";

/** How a game ended, in a sentence. */
export function resultOf(
  { config, score, ticks, winner: result }: PongState,
  names: Pair<string>,
): string {
  if (!config.versus) return `Score ${score[0]} in ${clockText(ticks / pong.stepsPerSecond)}.`;
  const winner = result === 1 ? 1 : 2;
  return `${ofSeat(names, winner)} wins ${ofSeat(score, winner)}-${ofSeat(score, otherSeat(winner))}.`;
}
