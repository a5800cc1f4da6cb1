import { ofSeat, otherSeat, type Pair } from "@ballpark/core";
import { type PongState, pong } from "@ballpark/pong";
import { clockText } from "../../../format.ts";

/** How a game stands, or how it ended, in a sentence. */
export function resultOf({ config, score, ticks, winner }: PongState, names: Pair<string>): string {
  if (!config.versus) return `Score ${score[0]} in ${clockText(ticks / pong.stepsPerSecond)}.`;
  if (winner !== 1 && winner !== 2) return `${names[0]} ${score.join("-")} ${names[1]}.`;
  return `${ofSeat(names, winner)} wins ${ofSeat(score, winner)}-${ofSeat(score, otherSeat(winner))}.`;
}
