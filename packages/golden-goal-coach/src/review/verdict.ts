import type { Pair, Seat } from "@ballpark/core";
import { ofSeat, otherSeat } from "@ballpark/core";
import type { Analysis } from "./analysis.ts";
import { accuracyPoints } from "./review-text.ts";

/** Points of accuracy, as they are shown, by which a side must lead to have played better. */
const CLEAR_LEAD = 5;

/** One sentence on who played better, and on whether the result bears that out. */
export function verdictOn({ sides, end, review, steps }: Analysis, names: Pair<string>): string {
  if (!end || steps.length === 0) return "No action was played.";
  const better = betterSide(sides);
  const isFlawless = review.mistakes.length === 0;
  const canCompare = sides.every(({ accuracy }) => accuracy !== null);
  const play = better
    ? `${ofSeat(names, better)} played better`
    : isFlawless
      ? "Neither side made a mistake"
      : canCompare
        ? "Play was even"
        : "It is too short to judge";

  if (!end.result) return `${play}, and it is unfinished.`;
  const { winner, ending } = end.result;
  if (winner === "draw") return `${play}, ${better ? "but" : "and"} it ended in a draw.`;
  const loser = otherSeat(winner);
  if (ending === "resignation")
    return better === loser
      ? `${play}, but resigned.`
      : `${play}, and ${ofSeat(names, loser)} resigned.`;

  const score = `${ofSeat(end.score, winner)}-${ofSeat(end.score, loser)}`;
  const won = end.config.seconds > 0 ? `won ${score}` : "won";
  if (better === winner) return `${play}, and ${won}.`;
  const hadLuck = (review.luck[0] + review.luck[1]) * ofSeat([1, -1], winner) > 0;
  return `${play}, ${better ? "but" : "and"} ${ofSeat(names, winner)} ${hadLuck ? "had the luck and " : ""}${won}.`;
}

function betterSide([{ accuracy: first }, { accuracy: second }]: Analysis["sides"]):
  | Seat
  | undefined {
  if (first === null || second === null) return undefined;
  const lead = accuracyPoints(first) - accuracyPoints(second);
  if (Math.abs(lead) < CLEAR_LEAD) return undefined;
  return lead > 0 ? 1 : 2;
}
