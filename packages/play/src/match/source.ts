import type { BotOf, Game, InputOf, Match, Seat, StateOf } from "@ballpark/core";
import { ofSeat, resignation, whyIllegal } from "@ballpark/core";
import { PluginError } from "@ballpark/plugin";
import { Random } from "@ballpark/rng-clock";
import type { GameEntry } from "../games/entry.ts";
import { isSolo } from "./participants.ts";
import type { RecordedMatch } from "./recorded-match.ts";

/** Gives a seat's input when it is asked, or nothing if it has none just now. */
export type Source<G extends Game = Game> = (
  state: StateOf<G>,
  seat: Seat,
) => InputOf<G> | undefined;

/** A source for each seat that a bot has. */
export function botSources<G extends Game>({
  match,
  setup,
}: RecordedMatch<G>): Map<Seat, Source<G>> {
  const { game, seed } = match;
  const shared = new Random(seed, "bot", match.steps);
  // In turns each step has a stream of its own, so that a bot answers the same way after a take-back.
  const streamFor = (seat: Seat): Random =>
    game.realTime ? shared : new Random(seed, "bot", seat, match.steps);
  const sources = new Map<Seat, Source<G>>();
  for (const seat of [1, 2] as const) {
    const bot = ofSeat(setup.participants, seat).bot as BotOf<G> | undefined;
    if (bot)
      sources.set(seat, (state) =>
        bot({ state, seat, legal: game.legal(state, seat), random: streamFor(seat) }),
      );
  }
  return sources;
}

/** Throws if the rules ask for an input from the seat that was left to them. */
export function expectSeated(
  { entry, setup }: Pick<RecordedMatch, "entry" | "setup">,
  seats: readonly Seat[],
): void {
  if (seats.includes(2) && isSolo(setup)) throw seatIsEmpty(entry);
}

export function seatIsEmpty({ path, title }: GameEntry): PluginError {
  return new PluginError(
    path ?? title,
    "seat 2 is to act, but this was taken for a game of one player. Add players: 2",
  );
}

export function canResign({ game, state }: Match, seat: Seat): boolean {
  return whyIllegal(game, state, { call: resignation(seat) }) === undefined;
}
