import type { SearchOptions } from "@ballpark/arena";
import { printable } from "@ballpark/ascii-renderer";
import type { Bot, Game } from "@ballpark/core";
import type { CompletePlugin } from "@ballpark/plugin";
import type { Preference } from "./options.ts";

/** A key that players may rebind. */
export interface Binding {
  /** Its default. */
  readonly key: string;
  readonly label: string;
  /** The input that it plays, if it plays one. */
  readonly input?: string;
  /** The referee's call that it makes in real time, if it makes one. */
  readonly call?: string;
  /** Whether it is the second person's, when two share the keyboard in real time. */
  readonly isSecond?: boolean;
}

/** Bindings by their names in the settings. */
export type Bindings<Name extends string = string> = Readonly<Record<Name, Binding>>;

/** One feature's part of progress.json. */
export interface Section<T> {
  readonly name: string;
  /** Gives what is stored, or a fresh start for `undefined`. Throws if it is damaged. */
  parse(stored: unknown): T;
  /** What a saved file makes of it. Without this, the file's part counts only where there is none. */
  merge?(ours: T, theirs: T): T;
}

/** A plug-in as the library holds it. */
export interface GameEntry<G extends Game = Game> extends CompletePlugin<G> {
  /** Its module, as that was given: for naming it in an error, and for loading it elsewhere. */
  readonly path?: string;
  /** It has no `view`, but draws each seat its own picture, so its state is taken to hold secrets. */
  readonly hidesInPicture?: boolean;
  /** Makes its `search` bot with other options, if that bot is Ballpark's. */
  readonly searchWith?: ((options: SearchOptions) => Bot) | undefined;
  readonly extras?: Extras;
}

/** Whether a player may not know all of its state. */
export function hasSecrets({ game, hidesInPicture }: GameEntry): boolean {
  return game.view !== undefined || hidesInPicture === true;
}

/** What a game adds to the app that it is compiled into. The rows above add to it: see `UiExtras`. */
export interface Extras {
  /** Other games, by the flag of this one's command that chooses each. */
  readonly modes?: Readonly<Record<string, GameEntry>>;
  /** Another flag for `--p2`. */
  readonly opponentFlag?: string;
  /** Options that are kept in the settings, and are flags of every command. */
  readonly preferences?: Readonly<Record<string, Preference>>;
  /** Its parts of the progress, for merging those of a saved file. */
  readonly progress?: readonly Section<unknown>[];
  /** The keys of its own screens that play no input, by their names in the settings. */
  readonly keys?: Bindings;
  /** The keys that a binding cannot have, because its own screens have a fixed use for them. */
  fixedKeys?(binding: string): readonly string[];
}

/** A position in a few words. */
export function describeState(entry: GameEntry, state: unknown): string {
  return entry.describe?.(state) ?? printable(JSON.stringify(state), 400, "...");
}

const TURNS = 10_000;
const SECONDS = 30 * 60;

/** After so many steps, a match between bots is called a draw. */
export function stepLimitOf(entry: GameEntry, config: object): number {
  const { game } = entry;
  const usual = game.realTime ? Math.ceil(SECONDS * game.stepsPerSecond) : TURNS;
  return entry.stepLimitOf?.(game.parseConfig(config), usual) ?? usual;
}
