import type { Game, Inputs, Seat } from "./game.ts";
import { resigningSeat } from "./seat.ts";

type Legality<State, Input extends string> = Pick<
  Game<unknown, State, Input>,
  "seats" | "legal" | "calls" | "winner" | "resignable"
>;

/** Why these inputs cannot be played in this state, or `undefined` if they can. */
export function whyIllegal<State, Input extends string>(
  game: Legality<State, Input>,
  state: State,
  inputs: Inputs<Input>,
): string | undefined {
  if (game.winner(state) !== null) return "the match is over";
  const { p1, p2, call } = inputs;
  if (call !== undefined) return callProblem(game, state, inputs, call);
  const seats = game.seats(state);
  for (let seat = 1 as Seat; seat <= 2; seat++) {
    const input = seat === 1 ? p1 : p2;
    const legal = hasSeat(seats, seat) ? game.legal(state, seat) : undefined;
    const isFine = legal === undefined ? input === undefined : hasInput(legal, input);
    if (!isFine) return seatProblem(seat, input, legal);
  }
  return undefined;
}

// On lists this short, calling `includes` costs more than the search. One function for both kinds
// of list would be compiled for neither.
export function hasSeat(seats: readonly Seat[], seat: Seat): boolean {
  for (let i = 0; i < seats.length; i++) if (seats[i] === seat) return true;
  return false;
}

function hasInput(legal: readonly string[], input: string | undefined): boolean {
  if (input === undefined) return false;
  for (let i = 0; i < legal.length; i++) if (legal[i] === input) return true;
  return false;
}

function callProblem<State, Input extends string>(
  game: Legality<State, Input>,
  state: State,
  { p1, p2 }: Inputs<Input>,
  call: string,
): string | undefined {
  if (p1 !== undefined || p2 !== undefined) return "a referee's call takes a step of its own";
  if (game.calls(state).includes(call)) return undefined;
  if (game.resignable && resigningSeat(call)) return undefined;
  return `the referee cannot call ${JSON.stringify(call)} now`;
}

function seatProblem(seat: Seat, input: string | undefined, legal?: readonly string[]): string {
  if (input === undefined) return `player ${seat} must act`;
  if (legal === undefined) return `it is not player ${seat}'s turn`;
  return `player ${seat} cannot play ${JSON.stringify(input)} (legal: ${legal.join(" ")})`;
}
