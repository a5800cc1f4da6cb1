import { ofSeat, otherSeat, type Seat, withSeat } from "@ballpark/core";
import {
  distance,
  goalAttackedBy,
  perZone,
  sameZone,
  ZONES,
  type Zone,
  zoneNamed,
} from "./field.ts";
import { type Action, MAX_SKILL, type Position, zoneOf } from "./position.ts";

/**
 * How an action turned out.
 *
 * - Moves: `run` without the ball, `collect` a loose one, `tackle`, `dribble`, or `handover`,
 *   a dribble into the opponent's zone.
 * - Kicks: `goal`, `save`, `intercept` when it lands on the opponent elsewhere, or `loose`.
 */
export type OutcomeKind =
  | ("run" | "collect" | "tackle" | "dribble" | "handover")
  | ("goal" | "save" | "intercept" | "loose");

/** One way that an action can turn out. Its chance is its share of the list's weights. */
export interface Outcome {
  readonly kind: OutcomeKind;
  readonly weight: number;
  /** Where the player moved, or where the kick landed. */
  readonly to: Zone;
  readonly position: Position;
}

/**
 * Every way that a legal action can turn out: one for a move, one for each target of a kick.
 * Play, the solver and the odds on screen all read this list.
 */
export function outcomes(position: Position, action: Action): readonly Outcome[] {
  if (action !== "kick") return [move(position, zoneNamed(action))];
  const targets = position.turn === 1 ? zonesRightOf(position.p1) : zonesLeftOf(position.p2);
  return targets.map((target) => kick(position, target));
}

export function totalWeight(all: readonly Outcome[]): number {
  return all.reduce((sum, { weight }) => sum + weight, 0);
}

const zonesRightOf = perZone((from) => ZONES.filter((zone) => zone[0] > from[0]));
const zonesLeftOf = perZone((from) => ZONES.filter((zone) => zone[0] < from[0]));

function move(position: Position, to: Zone): Outcome {
  const { turn, ball } = position;
  const carries = sameZone(zoneOf(position, turn), ball);
  const meetsOpponent = sameZone(zoneOf(position, otherSeat(turn)), to);
  let kind: OutcomeKind = "run";
  if (carries) kind = meetsOpponent ? "handover" : "dribble";
  else if (sameZone(ball, to)) kind = meetsOpponent ? "tackle" : "collect";
  const next: Position = {
    p1: turn === 1 ? to : position.p1,
    p2: turn === 2 ? to : position.p2,
    ball: carries ? to : ball,
    turn: kind === "tackle" ? turn : otherSeat(turn),
    skill: position.skill,
  };
  return { kind, weight: 1, to, position: next };
}

function kick(position: Position, to: Zone): Outcome {
  const { p1, p2, turn, skill } = position;
  const meetsOpponent = sameZone(zoneOf(position, otherSeat(turn)), to);
  let kind: OutcomeKind = meetsOpponent ? "intercept" : "loose";
  if (sameZone(to, goalAttackedBy(turn))) kind = meetsOpponent ? "save" : "goal";
  const level = skill ? ofSeat(skill, turn) : 0;
  const grown = skill && withSeat(skill, turn, Math.min(MAX_SKILL, level + 1));
  const next: Position = { p1, p2, ball: to, turn: otherSeat(turn), skill: grown };
  return { kind, weight: 2 + level * closeness(to, turn), to, position: next };
}

/** How strongly skill favours a target (G11). */
function closeness(target: Zone, kicker: Seat): number {
  const fromGoal = distance(target, goalAttackedBy(kicker));
  if (fromGoal === 0) return 3;
  return fromGoal === 1 ? 1 : 0;
}
