// The pitch for those who cannot see it.
import { otherSeat } from "@ballpark/core";
import type { Position, Zone } from "@ballpark/golden-goal";
import {
  goalAttackedBy,
  legalActions,
  outcomes,
  sameZone,
  zoneName,
  zoneOf,
} from "@ballpark/golden-goal";
import { percent } from "@ballpark/play";
import { directionName, type Heading } from "./directions.ts";
import { chanceToScore } from "./odds.ts";

const VERBS: Readonly<Record<string, string>> = {
  dribble: "Dribble",
  handover: "Dribble",
  tackle: "Tackle",
};

/** What choosing a zone does for the side to act, and what is there: "Run to 3,1, up: the ball". */
export function zoneInWords(position: Position, zone: Zone, heading: Heading): string {
  const { turn, ball } = position;
  const things: [Zone, string][] = [
    [zoneOf(position, turn), "you"],
    [zoneOf(position, otherSeat(turn)), "your opponent"],
    [ball, "the ball"],
    [goalAttackedBy(turn), "their goal"],
    [goalAttackedBy(otherSeat(turn)), "your goal"],
  ];
  const there = things.flatMap(([place, thing]) => (sameZone(place, zone) ? thing : []));
  return [deedAt(position, zone, heading), there.join(", ")].filter(Boolean).join(": ");
}

function deedAt(position: Position, zone: Zone, heading: Heading): string {
  const [here, name] = [zoneOf(position, position.turn), zoneName(zone)];
  const legal = legalActions(position);
  if (sameZone(zone, here) && legal.includes("kick"))
    return `Kick, ${percent(chanceToScore(position))}, from ${name}`;
  if (!legal.includes(name)) return `Zone ${name}`;
  const verb = VERBS[outcomes(position, name)[0]?.kind ?? ""] ?? "Run";
  return `${verb} to ${name}, ${directionName(here, zone, heading)}`;
}
