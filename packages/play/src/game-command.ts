import type { Contestant } from "@ballpark/arena";
import type { Printer } from "@ballpark/platform";
import type { Options } from "@ballpark/plugin";
import type { Context } from "./context.ts";
import type { Extras, GameEntry } from "./games/entry.ts";
import type { Values } from "./games/options.ts";

/** What a game's command runs with. */
export interface CommandCall {
  readonly entry: GameEntry;
  readonly printer: Printer;
  /** It takes time to load, so a command that only prints does without. */
  open(): Promise<Context>;
}

/** A command of a game's own. */
export interface GameCommand {
  readonly about: string;
  /** What follows the command's name. It is among the values, by its own name. */
  readonly argument?: {
    readonly name: string;
    readonly about: string;
    readonly isOptional?: boolean;
  };
  readonly options: Options;
  readonly required: readonly string[];
  run(values: Values, call: CommandCall): Promise<void>;
}

/** A bot's grade. Only an estimate has a margin. */
export interface Mark {
  readonly value: number;
  readonly margin?: number | undefined;
}

/** How a game grades the bots of a tournament, each by itself. */
export interface Grading {
  readonly name: string;
  /** Follows the name and "is". */
  readonly about: string;
  /** It runs in a worker, and throws the cause if it cannot grade the bot in a bounded time. */
  grade(
    context: Context,
    entry: GameEntry,
    player: { who: string; bot: Contestant },
    seed: string,
  ): Promise<Mark>;
}

export interface CommandExtras extends Extras {
  readonly grading?: Grading;
  readonly commands?: Readonly<Record<string, GameCommand>>;
}
