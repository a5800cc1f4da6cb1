import type { BotView, Game, InputOf, Seat, StateOf, Winner } from "@ballpark/core";

/** What a bot is told as a game begins. */
export interface Opening {
  /** The game's `id`. */
  readonly game: string;
  readonly seat: Seat;
  /** For the bot's own choices. It tells nothing about the dice. */
  readonly seed: string;
}

/** A bot that may take time to answer, and may fail. For an ordinary bot, it is `{ act: bot }`. */
export interface Contestant<G extends Game = Game> {
  start?(opening: Opening): void;
  /** Gives one of the legal inputs. It is not asked again until it has. */
  act(view: BotView<StateOf<G>, InputOf<G>>): InputOf<G> | Promise<InputOf<G>>;
  end?(winner: Winner): void;
  /** Lets go of whatever it holds, such as a process. */
  close?(): void;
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
