// Whether an answer is right, why, and the plays that show it.
import { otherSeat, type Seat } from "@ballpark/core";
import type { Action, Outcome, Position } from "@ballpark/golden-goal";
import {
  carrier,
  edge,
  legalActions,
  outcomes,
  rateActions,
  zoneName,
} from "@ballpark/golden-goal";
import type { Line, Play } from "../reasons/line.ts";
import { bestLine, lineAfter, moveOf } from "../reasons/line.ts";
import { reasonFor } from "../reasons/reason.ts";
import { bestAction } from "../words/coach.ts";
import type { Heading } from "../words/directions.ts";
import { WRONG } from "./puzzle.ts";

export interface Verdict {
  readonly action: Action;
  readonly isRight: boolean;
  readonly loss: number;
  readonly reason: string;
  /** The answer and what can follow. Luck is staged: it rewards a right answer and punishes a wrong one. */
  readonly plays: readonly Play[];
}

export function verdictOn(position: Position, action: Action, heading?: Heading): Verdict {
  const loss = rateActions(position).find((each) => each.action === action)?.loss ?? Infinity;
  const isRight = loss < WRONG;
  const line = lineAfter(position, action);
  const plays = (isRight ? reward : punishment)(line, position.turn);
  return {
    action,
    isRight,
    loss,
    reason: reasonFor(position, action, undefined, heading).text,
    plays,
  };
}

function reward(line: Line, seat: Seat): Play[] {
  const plays = staged(line, seat);
  const after = endOf(plays);
  if (line.kick || carrier(after)) return plays;
  // Waiting has no shot to show, unless the opponent falls for it.
  const ball = zoneName(after.ball);
  const trap = legalActions(after).includes(ball) ? lineAfter(after, ball) : undefined;
  return trap?.kick?.before.turn === seat ? [...plays, ...staged(trap, seat)] : plays;
}

function punishment(line: Line, seat: Seat): Play[] {
  const opponent = otherSeat(seat);
  const plays = staged(line, opponent);
  const after = endOf(plays);
  if (plays.at(-1)?.outcome.kind === "goal") return plays;
  const sequel = bestLine(after);
  if (sequel.kick?.before.turn === opponent) return [...plays, ...staged(sequel, opponent)];
  // A chance that went by: one reply shows that it is gone.
  const reply = bestAction(after);
  return line.kick || reply === "kick" ? plays : [...plays, moveOf(after, reply)];
}

function endOf(plays: readonly Play[]): Position {
  return (plays.at(-1) as Play).outcome.position;
}

/** A line whose kick lands where one seat would wish, except that a guarded goal is shown to be so. */
function staged({ moves, kick }: Line, lucky: Seat): Play[] {
  if (!kick) return [...moves];
  const { before } = kick;
  const worth = ({ kind, position }: Outcome): number => {
    const toFirst = kind === "goal" ? (before.turn === 1 ? 1 : -1) : edge(position);
    return lucky === 1 ? toFirst : -toFirst;
  };
  const all = outcomes(before, "kick");
  const luckiest = all.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  const outcome = all.find(({ kind }) => kind === "save") ?? luckiest;
  return [...moves, { before, action: "kick", outcome }];
}
