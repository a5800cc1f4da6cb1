// What the rules allow each side of a turn-based match.
import {
  type Inputs,
  type Match,
  otherSeat,
  resignation,
  type Seat,
  whyIllegal,
} from "@ballpark/core";

export function inputOf(inputs: Inputs, seat: Seat): string | undefined {
  return seat === 1 ? inputs.p1 : inputs.p2;
}

/** Whether both seats act in the next step. */
export function isSimultaneous({ game, state, winner }: Match): boolean {
  return winner === null && game.seats(state).length === 2;
}

/** Why a whole step cannot be played. The state alone does not show every resignation. */
export function whyNotPlayable({ game, state, winner }: Match, inputs: Inputs): string | undefined {
  return winner === null ? whyIllegal(game, state, inputs) : "the match is over";
}

/** Why a seat cannot ask for this, which is its own half of the step if both seats act. */
export function whyNotFrom(match: Match, seat: Seat, inputs: Inputs): string | undefined {
  const other = otherSeat(seat);
  if (inputOf(inputs, other) !== undefined || inputs.call === resignation(other))
    return "it is the other side's";
  if (inputs.call !== undefined || !isSimultaneous(match)) return whyNotPlayable(match, inputs);
  const [standIn] = match.game.legal(match.state, other);
  return whyNotPlayable(match, { ...inputs, [`p${other}`]: standIn });
}

/** The rules are not asked about a resignation that they do not list. */
export function needsRoll({ game, state }: Match, inputs: Inputs): boolean {
  if (inputs.call !== undefined && !game.calls(state).includes(inputs.call)) return false;
  return game.needsRoll(state, inputs);
}
