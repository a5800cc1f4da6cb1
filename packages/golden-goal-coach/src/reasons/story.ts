// A line of play in words. Each clause is lower case, and has no full stop.
import type { Seat } from "@ballpark/core";
import { otherSeat } from "@ballpark/core";
import type { OutcomeKind, Position } from "@ballpark/golden-goal";
import { carrier, legalActions, zoneName } from "@ballpark/golden-goal";
import { percent } from "@ballpark/play";
import type { Kick, Line, Play } from "./line.ts";
import { moveOf } from "./line.ts";
import type { People, Person } from "./people.ts";
import { does, verbOf } from "./people.ts";

const CHANGES_OF_HANDS: readonly OutcomeKind[] = ["collect", "tackle", "handover"];

/** Tells lines that start with an action of one seat. */
export class Narrator {
  readonly #mover: Seat;
  readonly #people: People;

  constructor(mover: Seat, people: People) {
    this.#mover = mover;
    this.#people = people;
  }

  tell({ moves, kick }: Line): string {
    return kick ? this.#shot(moves, kick) : this.#standOff(moves[0] as Play);
  }

  #who(seat: Seat): Person {
    return seat === this.#mover ? this.#people.mover : this.#people.other;
  }

  #shot(moves: readonly Play[], { before, chance }: Kick): string {
    const [kicker, keeper] = [this.#who(before.turn), this.#who(otherSeat(before.turn))];
    if (chance === 0) return `${does(keeper, "guard")} the goal, so the kick cannot score`;
    const shoots = `${verbOf(kicker, "shoot")} at an open goal: ${percent(chance)}`;
    const changes = moves.filter(({ outcome }) => CHANGES_OF_HANDS.includes(outcome.kind));
    const [first, last] = [changes[0], changes.at(-1)];
    if (!first || !last)
      return moves.length > 0
        ? `${does(kicker, "keep")} the ball and ${shoots}`
        : `${kicker.subject} ${shoots}`;
    if (last.outcome.kind === "handover")
      return `${does(keeper, "dribble")} into ${kicker.object}, and ${kicker.subject} ${shoots}`;
    if (last.outcome.kind === "collect")
      return `${does(kicker, "reach")} the ball first and ${shoots}`;
    const tackle = `${does(kicker, "tackle")} ${keeper.object} and ${shoots}`;
    const hadTaken = first.outcome.kind !== "handover" && first.before.turn !== before.turn;
    return hadTaken ? `${does(keeper, "take")} the ball, but ${tackle}` : tackle;
  }

  #standOff({ outcome: { kind, position } }: Play): string {
    const { mover, other } = this.#people;
    if (isTrap(position))
      return `${does(mover, "wait")}: if ${does(other, "take")} the ball, ${does(mover, "tackle")} ${other.object}`;
    const level = "neither side can force a shot";
    if (kind === "collect" || kind === "tackle")
      return `${does(mover, "take")} the ball, but ${level}`;
    if (kind === "dribble") return `${does(mover, "keep")} the ball, but ${level}`;
    const holder = carrier(position);
    return holder
      ? `${does(other, "keep")} the ball, but ${level}`
      : `the ball stays loose, and ${level}`;
  }
}

/** Whether the side to act could take a loose ball, only to be tackled. */
function isTrap(position: Position): boolean {
  const ball = zoneName(position.ball);
  if (carrier(position) || !legalActions(position).includes(ball)) return false;
  return legalActions(moveOf(position, ball).outcome.position).includes(ball);
}
