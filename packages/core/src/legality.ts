import type { Game, Inputs, Seat } from "./game.ts";
import { resigningSeat } from "./seat.ts";

type Rules<State, Input extends string> = Pick<
  Game<unknown, State, Input>,
  "seats" | "legal" | "calls" | "winner" | "resignable"
>;

/** Why these inputs cannot be played in this state, or `undefined` if they can. */
export function whyIllegal<State, Input extends string>(
  game: Rules<State, Input>,
  state: State,
  { p1, p2, call }: Inputs<Input>,
): string | undefined {
  if (game.winner(state) !== null) return "the match is over";
  if (call === undefined) return seatProblem(game, state, 1, p1) ?? seatProblem(game, state, 2, p2);
  if (p1 !== undefined || p2 !== undefined) return "a referee's call takes a step of its own";
  if (game.calls(state).includes(call)) return undefined;
  if (game.resignable && resigningSeat(call)) return undefined;
  return `the referee cannot call ${JSON.stringify(call)} now`;
}

function seatProblem<State, Input extends string>(
  game: Rules<State, Input>,
  state: State,
  seat: Seat,
  input: Input | undefined,
): string | undefined {
  const acts = game.seats(state).includes(seat);
  if (input === undefined) return acts ? `player ${seat} must act` : undefined;
  if (!acts) return `it is not player ${seat}'s turn`;
  const legal = game.legal(state, seat);
  if (legal.includes(input)) return undefined;
  return `player ${seat} cannot play ${JSON.stringify(input)} (legal: ${legal.join(" ")})`;
}
