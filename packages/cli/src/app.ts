import type { Context, GameEntry, Values } from "@ballpark/play";
import type { LoadedReplay } from "@ballpark/play/replays";

/** The commands that need folders, raw pipes or the page's files, which a `Platform` does not offer. */
export interface MachineCommands {
  simulate(context: Context, entry: GameEntry, flags: Values): Promise<void>;
  tournament(context: Context, entry: GameEntry, bots: string[], flags: Values): Promise<void>;
  env(context: Context, entry: GameEntry, flags: Values): Promise<void>;
  newGame(context: Context, folder: string, flags: Values): Promise<void>;
  web(context: Context, flags: Values): Promise<void>;
  exportPage(context: Context, replay: LoadedReplay, out: string, isForced: boolean): Promise<void>;
  exportGame(context: Context, entry: GameEntry, out: string, isForced: boolean): Promise<void>;
}

/** What an app makes its command line from. */
export interface App {
  readonly version: string;
  readonly games: readonly GameEntry[];
  readonly commands: MachineCommands;
}
