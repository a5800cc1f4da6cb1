import { ofSeat, otherSeat, type Pair, type Seat } from "@ballpark/core";
import {
  type ActionEvent,
  type Ending,
  type GoldenGoalEvent,
  type GoldenGoalState,
  zoneName,
} from "@ballpark/golden-goal";
import { directionName, type Heading } from "./directions.ts";

/** One sentence about an event. With `withZones`, every move names its zone, for those who cannot see it. */
export function commentOn(
  event: GoldenGoalEvent,
  names: Pair<string>,
  withZones = false,
  heading?: Heading,
): string {
  switch (event.type) {
    case "kick-off":
      return `${ofSeat(names, event.seat)} kicks off.`;
    case "shot-clock":
      return `The shot clock runs out on ${ofSeat(names, event.seat)}.`;
    case "extra-time":
      return "Level at full time: the next goal wins.";
    case "end":
      return verdict(event, names);
    default:
      return commentOnAction(event, names, withZones ? ` to ${zoneName(event.to)}` : "", heading);
  }
}

function commentOnAction(
  { type, seat, from, to }: ActionEvent,
  names: Pair<string>,
  where: string,
  heading: Heading | undefined,
): string {
  const player = ofSeat(names, seat);
  const opponent = ofSeat(names, otherSeat(seat));
  const way = directionName(from, to, heading) + where;
  switch (type) {
    case "run":
      return `${player} runs ${way}.`;
    case "collect":
      return `${player} runs ${way} and reaches the ball.`;
    case "dribble":
      return `${player} dribbles ${way}.`;
    case "handover":
      return `${player} dribbles${where} into ${opponent} and loses it.`;
    case "tackle":
      return `Tackle! ${player} runs${where || " in"}, wins the ball and goes again.`;
    case "goal":
      return `GOAL! ${player} scores.`;
    case "save":
      return `${player} shoots, but ${opponent} saves.`;
    case "intercept":
      return `${player} kicks${where || " it"} straight at ${opponent}.`;
    case "loose":
      return `${player} kicks into open space${where && `,${where}`}.`;
  }
}

/** Who won, and why the match ended. */
export function verdict(
  { winner, ending }: NonNullable<GoldenGoalState["result"]>,
  names: Pair<string>,
): string {
  if (winner === "draw")
    return ending === "agreement"
      ? "A draw, by agreement."
      : "A draw: the action limit is reached.";
  return `${ofSeat(names, winner)} wins${reason(ending, winner, names)}.`;
}

function reason(ending: Ending, winner: Seat, names: Pair<string>): string {
  if (ending === "resignation") return `: ${ofSeat(names, otherSeat(winner))} resigned`;
  if (ending === "goal") return " with the golden goal";
  return ending === "full-time" ? " at full time" : " at the action limit";
}
