import { ofSeat, otherSeat, type Seat, withSeat } from "@ballpark/core";
import { pickWeighted } from "@ballpark/rng-clock";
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
 * The solver and the odds on screen read this list, and play picks from it.
 */
export function outcomes(position: Position, action: Action): readonly Outcome[] {
  if (action !== "kick") return [move(position, zoneNamed(action))];
  return targetsOf(position).map(({ to }) => kick(position, to));
}

/** The one of {@link outcomes} that a roll selects, without working out the others. */
export function outcomeOf(position: Position, action: Action, roll: number): Outcome {
  if (action !== "kick") return move(position, zoneNamed(action));
  const even = targetsOf(position);
  const targets = position.skill
    ? even.map(({ to }) => ({ to, weight: weightOf(position, to) }))
    : even;
  return kick(position, pickWeighted(targets, roll).to);
}

export function totalWeight(all: readonly Outcome[]): number {
  return all.reduce((sum, { weight }) => sum + weight, 0);
}

/** Where a kick may land, and its weight without skill. */
type Target = Pick<Outcome, "to" | "weight">;

const PLAIN_WEIGHT = 2;
const EVEN: readonly Target[] = ZONES.map((to) => ({ to, weight: PLAIN_WEIGHT }));
const rightOf = perZone((from) => EVEN.filter(({ to }) => to[0] > from[0]));
const leftOf = perZone((from) => EVEN.filter(({ to }) => to[0] < from[0]));

function targetsOf({ p1, p2, turn }: Position): readonly Target[] {
  return turn === 1 ? rightOf(p1) : leftOf(p2);
}

function weightOf({ turn, skill }: Position, target: Zone): number {
  return skill ? PLAIN_WEIGHT + ofSeat(skill, turn) * closeness(target, turn) : PLAIN_WEIGHT;
}

function move(position: Position, to: Zone): Outcome {
  const { p1, p2, ball, turn, skill } = position;
  const carries = sameZone(turn === 1 ? p1 : p2, ball);
  let kind: OutcomeKind = "run";
  if (carries || sameZone(ball, to)) {
    const meetsOpponent = sameZone(turn === 1 ? p2 : p1, to);
    if (carries) kind = meetsOpponent ? "handover" : "dribble";
    else kind = meetsOpponent ? "tackle" : "collect";
  }
  const next: Position = {
    p1: turn === 1 ? to : p1,
    p2: turn === 2 ? to : p2,
    ball: carries ? to : ball,
    turn: kind === "tackle" ? turn : otherSeat(turn),
    skill,
  };
  return { kind, weight: 1, to, position: next };
}

function kick(position: Position, to: Zone): Outcome {
  const { p1, p2, turn, skill } = position;
  const meetsOpponent = sameZone(zoneOf(position, otherSeat(turn)), to);
  let kind: OutcomeKind = meetsOpponent ? "intercept" : "loose";
  if (sameZone(to, goalAttackedBy(turn))) kind = meetsOpponent ? "save" : "goal";
  const grown = skill && withSeat(skill, turn, Math.min(MAX_SKILL, ofSeat(skill, turn) + 1));
  const next: Position = { p1, p2, ball: to, turn: otherSeat(turn), skill: grown };
  return { kind, weight: weightOf(position, to), to, position: next };
}

/** How strongly skill favours a target (G11). */
function closeness(target: Zone, kicker: Seat): number {
  const fromGoal = distance(target, goalAttackedBy(kicker));
  if (fromGoal === 0) return 3;
  return fromGoal === 1 ? 1 : 0;
}
