import type { Inputs, Pair, Seat } from "./game.ts";

/** The opponent's seat. */
export function otherSeat(seat: Seat): Seat {
  return seat === 1 ? 2 : 1;
}

/** A seat's half of a pair. */
export function ofSeat<T>(pair: Pair<T>, seat: Seat): T {
  return seat === 1 ? pair[0] : pair[1];
}

/** A copy of a pair with one seat's half replaced. */
export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 1 ? [value, pair[1]] : [pair[0], value];
}

/** The inputs of a step in which one seat acts. */
export function inputsOf<Input extends string>(seat: Seat, input: Input): Inputs<Input> {
  return seat === 1 ? { p1: input } : { p2: input };
}

/** The referee's call by which a seat gives up, in every game that allows it. */
export function resignation(seat: Seat): "resign-1" | "resign-2" {
  return seat === 1 ? "resign-1" : "resign-2";
}

/** The seat that gives up by a call, if the call is a resignation. */
export function resigningSeat(call: string): Seat | undefined {
  if (call === resignation(1)) return 1;
  return call === resignation(2) ? 2 : undefined;
}
