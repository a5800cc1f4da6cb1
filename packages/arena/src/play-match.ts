import type { Game, InputOf, MatchOf, Pair, Seat, Winner } from "@ballpark/core";
import {
  botRandom,
  botView,
  Match,
  ofSeat,
  otherSeat,
  resignation,
  whyIllegal,
} from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";
import { BotFault, type Contestant, openingOf } from "./contestant.ts";

/** How a match between contestants ended. */
export interface MatchResult {
  readonly winner: Winner;
  /** Why the loser forfeited, if it did. */
  readonly fault?: BotFault | undefined;
  /** Why its opponent forfeited too, under `mustAnswer`. Both have then lost, and `winner` is `"draw"`. */
  readonly secondFault?: BotFault | undefined;
}

/** How {@link playMatch} ends a match that the rules do not. */
export interface MatchOptions {
  /** After so many steps it is a draw. */
  readonly maxSteps?: number;
  /** Whether a winner that has never answered is first put the match's first question, and forfeits if it fails. */
  readonly mustAnswer?: boolean;
}

/**
 * Plays a match to its end. Ordinary bots get the same game as from `playOut`.
 * A {@link BotFault} resigns it for that bot. Any other error is thrown.
 */
export async function playMatch<G extends Game>(
  match: MatchOf<G>,
  contestants: Pair<Contestant<G>>,
  { maxSteps = Infinity, mustAnswer = false }: MatchOptions = {},
): Promise<MatchResult> {
  const { game } = match;
  // The first question may be the other seat's, so in a game with secrets it is of another deal.
  const trial = mustAnswer && game.view ? new Match(game, match.config, "proof") : match;
  const { state } = trial;
  for (const seat of [1, 2] as const) ofSeat(contestants, seat).start?.(openingOf(match, seat));
  let fault = await faultOf(() => takeSteps(match, contestants, maxSteps));
  let secondFault: BotFault | undefined;

  const leader = fault ? otherSeat(fault.seat) : match.winner;
  const [seat] = game.seats(state);
  if (mustAnswer && seat && (leader === 1 || leader === 2)) {
    const bot = ofSeat(contestants, leader);
    const failure = await faultOf(async () => {
      if (bot.hasAnswered !== false) return;
      bot.end?.("draw");
      bot.start?.(openingOf(trial, seat));
      await bot.act(botView(game, state, seat, botRandom(trial, "proof")));
    });
    // It was asked in the other's seat.
    if (failure) Object.assign(failure, { seat: leader });
    if (fault) secondFault = failure;
    else fault = failure;
  }

  const call = fault && !secondFault ? resignation(fault.seat) : undefined;
  if (match.winner === null) {
    if (!call) match.callDraw();
    else if (!whyIllegal(game, match.state, { call })) match.play({ call });
  }
  const winner = fault && !secondFault ? otherSeat(fault.seat) : (match.winner as Winner);
  for (const contestant of contestants) contestant.end?.(winner);
  return { winner, fault, secondFault };
}

function faultOf(work: () => Promise<void>): Promise<BotFault | undefined> {
  return work().then(
    () => undefined,
    (error) => (error instanceof BotFault ? error : Promise.reject(error)),
  );
}

async function takeSteps<G extends Game>(
  match: MatchOf<G>,
  contestants: Pair<Contestant<G>>,
  maxSteps: number,
): Promise<void> {
  const { game } = match;
  const stream = (seat: Seat): Random => botRandom(match, "bot", 2 * match.steps + seat);
  const streams: Pair<Random> = [stream(1), stream(2)];
  const ask = (seat: Seat): InputOf<G> | Promise<InputOf<G>> | undefined => {
    const { state } = match;
    if (!game.seats(state).includes(seat)) return undefined;
    return ofSeat(contestants, seat).act(botView(game, state, seat, ofSeat(streams, seat)));
  };
  // The match's clock goes by its steps, however long the bots take.
  const msOf = (steps: number): number => (steps * 1000) / game.stepsPerSecond;
  for (let played = match.steps; match.winner === null && match.steps < maxSteps; ) {
    const call = game.dueCall?.(match.state, { playedMs: msOf(played), waitedMs: 0 });
    if (call === undefined) played++;
    const at = game.realTime ? undefined : msOf(played);
    if (call !== undefined) {
      match.play({ call, at });
      continue;
    }
    // Only a promise is awaited, as that costs more than a quick bot's answer.
    const first = ask(1);
    const p1 = typeof first === "object" ? await first : first;
    const second = ask(2);
    match.play({ p1, p2: typeof second === "object" ? await second : second, at });
  }
}
