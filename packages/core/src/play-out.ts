import { Random } from "@ballpark/rng-clock";
import type { Bot, BotView, Pair, Seat, Winner } from "./game.ts";
import type { Match } from "./match.ts";
import { ofSeat } from "./seat.ts";

/** The bot that plays any legal input, in any game. */
export function randomBot<Input extends string>({ legal, random }: BotView<unknown, Input>): Input {
  return random.pick(legal);
}

/**
 * Lets two bots play a match to its end, as fast as they can, and returns the result, or `null`
 * if the match has `maxSteps` steps first.
 * In a match that has already begun, each earlier step counts as one step of play time.
 */
export function playOut<Config, State, Input extends string, Event>(
  match: Match<Config, State, Input, Event>,
  bots: Pair<Bot<State, Input>>,
  { maxSteps = Infinity }: { readonly maxSteps?: number } = {},
): Winner | null {
  const { game, seed } = match;
  // Numbered by the first step too, so that a match played in parts repeats no numbers.
  const stream = (seat: Seat): Random => new Random(seed, "bot", 2 * match.steps + seat);
  const streams: Pair<Random> = [stream(1), stream(2)];
  const ask = (state: State, seat: Seat): Input | undefined => {
    if (!game.seats(state).includes(seat)) return undefined;
    const legal = game.legal(state, seat);
    return ofSeat(bots, seat)({ state, seat, legal, random: ofSeat(streams, seat) });
  };

  // Counted in steps, because a running sum of 1000 / 60 drifts.
  let played = match.steps;
  const playedMs = (): number => (played * 1000) / game.stepsPerSecond;
  while (match.winner === null && match.steps < maxSteps) {
    const { state } = match;
    const call = game.dueCall?.(state, { playedMs: playedMs(), waitedMs: 0 });
    if (call === undefined) played++;
    const at = game.realTime ? undefined : playedMs();
    const move = call === undefined ? { p1: ask(state, 1), p2: ask(state, 2), at } : { call, at };
    match.play(move);
  }
  return match.winner;
}
