import type { Game, InputOf, MatchOf, Pair, Seat, Winner } from "@ballpark/core";
import { ofSeat, otherSeat, resignation, whyIllegal } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { BotFault, type Contestant, openingOf } from "./contestant.ts";

/** How a match between contestants ended. */
export interface MatchResult {
  readonly winner: Winner;
  /** Why the loser forfeited, if it did. */
  readonly fault?: BotFault | undefined;
}

/**
 * Plays a new match to its end. Ordinary bots get the same game as from `playOut`. After `maxSteps` steps
 * it is a draw, and a {@link BotFault} resigns it for that bot. Any other error is thrown.
 */
export async function playMatch<G extends Game>(
  match: MatchOf<G>,
  contestants: Pair<Contestant<G>>,
  { maxSteps = Infinity }: { readonly maxSteps?: number } = {},
): Promise<MatchResult> {
  let fault: BotFault | undefined;
  for (const seat of [1, 2] as const) ofSeat(contestants, seat).start?.(openingOf(match, seat));
  try {
    await takeSteps(match, contestants, maxSteps);
    if (match.winner === null) match.callDraw();
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    fault = error;
    const call = resignation(fault.seat);
    if (!whyIllegal(match.game, match.state, { call })) match.play({ call });
  }
  const winner = fault ? otherSeat(fault.seat) : (match.winner as Winner);
  for (const contestant of contestants) contestant.end?.(winner);
  return { winner, fault };
}

async function takeSteps<G extends Game>(
  match: MatchOf<G>,
  contestants: Pair<Contestant<G>>,
  maxSteps: number,
): Promise<void> {
  const { game, seed } = match;
  const streams: Pair<Random> = [new Random(seed, "bot", 1), new Random(seed, "bot", 2)];
  const ask = (seat: Seat): InputOf<G> | Promise<InputOf<G>> | undefined => {
    const { state } = match;
    if (!game.seats(state).includes(seat)) return undefined;
    const legal = game.legal(state, seat);
    return ofSeat(contestants, seat).act({ state, seat, legal, random: ofSeat(streams, seat) });
  };
  // The match's clock goes by its steps, however long the bots take.
  const msOf = (steps: number): number => (steps * 1000) / game.stepsPerSecond;
  for (let played = 0; match.winner === null && match.steps < maxSteps; ) {
    const call = game.dueCall?.(match.state, { playedMs: msOf(played), waitedMs: 0 });
    if (call === undefined) played++;
    const at = game.realTime ? undefined : msOf(played);
    match.play(call === undefined ? { p1: await ask(1), p2: await ask(2), at } : { call, at });
  }
}
