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

export interface CommandExtras extends Extras {
  readonly commands?: Readonly<Record<string, GameCommand>>;
}
