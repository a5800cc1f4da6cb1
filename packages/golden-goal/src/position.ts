import { otherSeat, type Pair, type Seat } from "@ballpark/core";
import {
  CENTRE,
  COLUMNS,
  distance,
  goalAttackedBy,
  namesWhere,
  ROWS,
  sameZone,
  ZONES,
  type Zone,
  type ZoneName,
  zoneIndex,
  zoneName,
} from "./field.ts";

export const MAX_SKILL = 5;

/** Everything that decides what can happen next. */
export interface Position {
  readonly p1: Zone;
  readonly p2: Zone;
  readonly ball: Zone;
  readonly turn: Seat;
  /** Each player's skill, 0 to 5, or `null` in a match without it. */
  readonly skill: Pair<number> | null;
}

/** A move to the named zone, or a kick. */
export type Action = ZoneName | "kick";

/** The position in which a seat kicks off (G1). */
export function kickOff(seat: Seat, skill: Pair<number> | null = null): Position {
  const defender = goalAttackedBy(seat);
  return seat === 1
    ? { p1: CENTRE, p2: defender, ball: CENTRE, turn: seat, skill }
    : { p1: defender, p2: CENTRE, ball: CENTRE, turn: seat, skill };
}

/** Where a seat's player stands. */
export function zoneOf(position: Position, seat: Seat): Zone {
  return seat === 1 ? position.p1 : position.p2;
}

/** Who has the ball, or `null` if it is loose. In a shared zone it is the side to act (G4). */
export function carrier(position: Position): Seat | null {
  const { ball, turn } = position;
  if (sameZone(zoneOf(position, turn), ball)) return turn;
  return sameZone(zoneOf(position, otherSeat(turn)), ball) ? otherSeat(turn) : null;
}

const MOVES = ZONES.map((from) => namesWhere((to) => distance(from, to) === 1));
const MOVES_AND_KICK = MOVES.map((moves): readonly Action[] => [...moves, "kick"]);

/** The moves from a zone (G3). */
export function movesFrom(zone: Zone): readonly ZoneName[] {
  return MOVES[zoneIndex(zone)] as readonly ZoneName[];
}

/** What the side to act may do: its moves, then the kick if it has one (G3, G5). */
export function legalActions(position: Position): readonly Action[] {
  const { turn, ball } = position;
  // Twice a step in a simulation, where even the calls of `zoneOf` and `goalAttackedBy` show.
  const zone = turn === 1 ? position.p1 : position.p2;
  const canKick = sameZone(zone, ball) && zone[0] !== (turn === 1 ? COLUMNS - 1 : 0);
  return (canKick ? MOVES_AND_KICK : MOVES)[zoneIndex(zone)] as readonly Action[];
}

/** Throws unless a position from outside is on the field, so that it is never looked up as another. */
export function checkPosition({ p1, p2, ball, turn, skill }: Position): void {
  const isUpTo = (value: number, max: number): boolean =>
    Number.isInteger(value) && value >= 0 && value <= max;
  for (const zone of [p1, p2, ball]) {
    if (!isUpTo(zone[0], COLUMNS - 1) || !isUpTo(zone[1], ROWS - 1)) {
      throw new RangeError(`${zoneName(zone)} is not a zone: they run from 0,0 to 4,2`);
    }
  }
  if (turn !== 1 && turn !== 2) throw new RangeError(`The turn must be 1 or 2, not ${turn}`);
  if (skill && !(isUpTo(skill[0], MAX_SKILL) && isUpTo(skill[1], MAX_SKILL))) {
    throw new RangeError(`Skill runs from 0 to ${MAX_SKILL}, not ${skill}`);
  }
}
