import type { Random } from "@ballpark/rng-clock";
import type { Bot, BotView, Game, Pair, Seat, Winner } from "./game.ts";
import { hasSeat } from "./legality.ts";
import type { Match, Move } from "./match.ts";
import { botRandom, botView } from "./secrets.ts";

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
  const { game } = match;
  // Numbered by the first step too, so that a match played in parts repeats no numbers.
  const stream = (seat: Seat): Random => botRandom(match, "bot", 2 * match.steps + seat);
  const streams: Pair<Random> = [stream(1), stream(2)];

  // Counted in steps, because a running sum of 1000 / 60 drifts.
  let played = match.steps;
  let playedMs = (played * 1000) / game.stepsPerSecond;
  while (match.winner === null && match.steps < maxSteps) {
    const { state } = match;
    const call = game.dueCall?.(state, { playedMs, waitedMs: 0 });
    if (call === undefined) playedMs = (++played * 1000) / game.stepsPerSecond;
    const at = game.realTime ? undefined : playedMs;
    match.play(call === undefined ? askBots(game, state, bots, streams, at) : { call, at });
  }
  return match.winner;
}

function askBots<State, Input extends string>(
  game: Pick<Game<unknown, State, Input>, "seats" | "legal" | "view">,
  state: State,
  bots: Pair<Bot<State, Input>>,
  streams: Pair<Random>,
  at: number | undefined,
): Move<Input> {
  let p1: Input | undefined;
  let p2: Input | undefined;
  const seats = game.seats(state);
  // A loop, so that the engine compiles the bot and the rules into one call, not two.
  for (let seat = 1 as Seat; seat <= 2; seat++) {
    if (!hasSeat(seats, seat)) continue;
    const bot = seat === 1 ? bots[0] : bots[1];
    const random = seat === 1 ? streams[0] : streams[1];
    const input = bot(botView(game, state, seat, random));
    if (seat === 1) p1 = input;
    else p2 = input;
  }
  return { p1, p2, at };
}
