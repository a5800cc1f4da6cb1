import type { BotView, Game, InputOf, Seat, StateOf, Winner } from "@ballpark/core";
import { botRandom } from "@ballpark/core";

/** What a bot is told as a game begins. */
export interface Opening {
  /** The game's `id`. */
  readonly game: string;
  readonly seat: Seat;
  /** For the bot's own choices. It tells nothing about the dice or the deal. */
  readonly seed: string;
}

/** A bot that may take time to answer, and may fail. For an ordinary bot, it is `{ act: bot }`. */
export interface Contestant<G extends Game = Game> {
  /** Whether it has ever given an input, if it keeps track. */
  readonly hasAnswered?: boolean;
  start?(opening: Opening): void;
  /** Gives one of the legal inputs, or fails with a {@link BotFault}. */
  act(view: BotView<StateOf<G>, InputOf<G>>): InputOf<G> | Promise<InputOf<G>>;
  end?(winner: Winner): void;
  /** Lets go of whatever it holds, such as a process. */
  close?(): void | Promise<void>;
}

/** A bot has failed. The message names it, the position and the cause. */
export class BotFault extends Error {
  override readonly name = "BotFault";
  /** The seat that it had. */
  readonly seat: Seat;

  /** `cause` goes on from the position: "ran out of time". */
  constructor(bot: string, seat: Seat, position: string, cause: string) {
    super(`the bot ${bot}, as player ${seat} at ${position}, ${cause}`);
    this.seat = seat;
  }
}

/** What a seat is told as a match begins. Its seed is a digest, from which the match's cannot be read. */
export function openingOf(
  match: { readonly game: Pick<Game, "id" | "view">; readonly seed: string },
  seat: Seat,
): Opening {
  const digest = botRandom(match, "bot-seed", seat).int(0, Number.MAX_SAFE_INTEGER);
  return { game: match.game.id, seat, seed: digest.toString(16).padStart(14, "0") };
}
