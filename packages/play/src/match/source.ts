import type { Game, InputOf, Match, Seat, StateOf } from "@ballpark/core";
import { resignation, whyIllegal } from "@ballpark/core";
import { PluginError } from "@ballpark/plugin";
import type { GameEntry } from "../games/entry.ts";
import { isSolo } from "./participants.ts";
import type { RecordedMatch } from "./recorded-match.ts";

/** Gives a seat's input when it is asked, or nothing if it has none just now. */
export type Source<G extends Game = Game> = (
  state: StateOf<G>,
  seat: Seat,
) => InputOf<G> | undefined;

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
