import type { Game, Inputs, Seat } from "@ballpark/core";

/** What a side means to play on a tick, before the tick's state is known. `undefined` is nothing. */
export type Intent = string | undefined;

/** The intent if it is legal, or else the first legal input; nothing for a seat that does not act. */
export function madeLegal(
  game: Game,
  state: unknown,
  seat: Seat,
  intent: Intent,
): string | undefined {
  if (!game.seats(state).includes(seat)) return undefined;
  const legal = game.legal(state, seat);
  return intent !== undefined && legal.includes(intent) ? intent : legal[0];
}

export function isLegal(game: Game, state: unknown, seat: Seat, intent: Intent): boolean {
  return madeLegal(game, state, seat, intent) === intent;
}

/** A tick's inputs, from the intents of `seat` and of the other side. Both sides get the same. */
export function tickInputs(
  game: Game,
  state: unknown,
  seat: Seat,
  own: Intent,
  others: Intent,
): Inputs {
  return {
    p1: madeLegal(game, state, 1, seat === 1 ? own : others),
    p2: madeLegal(game, state, 2, seat === 2 ? own : others),
  };
}
