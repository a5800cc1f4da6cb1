import type { Contestant } from "@ballpark/arena";
import type { CellBuffer } from "@ballpark/ascii-renderer";
import { printable } from "@ballpark/ascii-renderer";
import type {
  ConfigOf,
  EventOf,
  Game,
  Pair,
  PlaybackOf,
  ReplaySummary,
  Seat,
  StateOf,
} from "@ballpark/core";
import type { Sound } from "@ballpark/platform/speaker.ts";
import type { CompletePlugin, Size } from "@ballpark/plugin";
import type { GameCommand } from "../game-command.ts";
import type { Look } from "../look/look.ts";
import type { PlainFormat, PlainOutput } from "../plain/format.ts";
import type { AppOption, AppOptions, Values } from "./options.ts";

/** A key that players may rebind. */
export interface Binding {
  /** Its default. */
  readonly key: string;
  readonly label: string;
  /** The input that it plays, if it plays one. */
  readonly input?: string;
  /** Whether it is the second person's, when two share the keyboard in real time. */
  readonly isSecond?: boolean;
  /** One of the game's fixed keys that it may have all the same. */
  readonly mayHave?: string;
}

/** Bindings by their names in the settings. */
export type Bindings<Name extends string = string> = Readonly<Record<Name, Binding>>;

/** Who is about to play, for options whose meaning depends on it. */
export interface MatchRequest {
  /** How many of the players are people, here or elsewhere. */
  readonly people: number;
  /** Whether seat 2 is left to the rules. */
  readonly isSolo: boolean;
  readonly seed: string;
  /** Milliseconds since 1970, by the calendar. */
  readonly date: number;
}

/** Draws a replay at any moment, in cells alone. */
export interface ReplayView {
  /** The window that it looks best in. */
  readonly size: Size;
  /** `position` counts steps, and may lie between two. */
  draw(cells: CellBuffer, look: Look, position: number): void;
}

/** A score that competes with others of its category. Any further fields go into `scores --json`. */
export interface Achievement {
  readonly score: number;
  readonly category: string;
  /** The day, such as 2026-12-25, if it was the game that everyone had that day. */
  readonly daily?: string;
  readonly [detail: string]: unknown;
}

/** A bot offers a draw, would take one, or turns it down for a reason, such as "it is ahead". */
export type DrawStance = "offers" | "accepts" | { readonly declines: string };

/** What only a game that is compiled into an app can bring. `UiExtras` adds the screens. */
export interface Extras<G extends Game = Game> {
  readonly commands?: Readonly<Record<string, GameCommand>>;
  /** Plain play in the game's own words. */
  plainFormat?(output: PlainOutput<G>): Promise<PlainFormat<G>>;
}

/** A plug-in as the app holds it. The built-in games fill in more of it than a module can. */
export interface GameEntry<G extends Game = Game> extends CompletePlugin<G> {
  /** The module's path, as it was given. A built-in game has none. */
  readonly path?: string;
  readonly extras?: Extras<G>;
  readonly options: AppOptions;
  /** Those of its bots that a module has brought, and that may hang or fail. */
  readonly ownBots?: readonly string[];
  /** Some of its bots again, each in a process of its own, so that a screen need not wait for them. */
  readonly hostedBots?: ReadonlyMap<string, Contestant> | undefined;
  /** The choice of who sits in each seat, where it is not just any person or bot. */
  readonly seats?: { readonly p1?: AppOption; readonly p2?: AppOption };
  /** Other built-in games, by the flag of this one's command that chooses each. */
  readonly modes?: Readonly<Record<string, GameEntry>>;
  /** Another flag for `--p2`. */
  readonly opponentFlag?: string;
  /** By default they are made from `keys` and `keys2`. */
  readonly bindings?: Bindings;
  /** Keys that its own screens have a fixed use for. */
  readonly fixedKeys?: readonly string[];
  /** Options that are kept in the settings, and are flags of every command. */
  readonly preferences?: AppOptions;
  /** The config for what was chosen; by default, the options' values. May throw a `UsageError`. */
  configure?(values: Values, request: MatchRequest): Partial<ConfigOf<G>>;
  /** The seed that everyone has with this config. Unlike one that a player chose, it sets records. */
  seedOf?(config: ConfigOf<G>): string | undefined;
  /** The config of a rematch at this date, in a game that changes with the day. */
  renew?(config: Partial<ConfigOf<G>>, date: number): Partial<ConfigOf<G>>;
  /** The configs that a simulation takes in turn; by default, this one and its rematch. */
  alternate?(config: Partial<ConfigOf<G>>): Pair<Partial<ConfigOf<G>>>;
  /** How a bot that plays a person takes to a draw. `recent` has the events of the latest steps. */
  drawStance?(state: StateOf<G>, seat: Seat, recent: readonly EventOf<G>[]): DrawStance;
  /** The steps after which a match between bots is called a draw, where the usual limit does not fit. */
  stepLimit?(config: ConfigOf<G>, usual: number): number;
  /** The config of a match between bots, once a person has taken it over. */
  forPeople?(config: Partial<ConfigOf<G>>): Partial<ConfigOf<G>>;
  /** What a config needs so that the game fits a window. */
  fitTo?(window: Size): Partial<ConfigOf<G>>;
  /** How an event sounds. `own` is the seat of the person at this keyboard, if there is just one. */
  soundOf?(event: EventOf<G>, own: Seat | undefined): Sound | undefined;
  /** The high score of a finished game, if it is a kind that has one. */
  achievement?(summary: ReplaySummary): Achievement | undefined;
  /** The places in a long table of high scores. Such a game also ranks the scores outside them. */
  readonly places?: number;
  /** Whether it goes on until it is lost, so that only its score tells players apart. */
  readonly isEndless?: boolean;
  /** A richer picture of a replay than `draw` gives. A spectator's replay gains moves as it is shown. */
  replayView?(playback: PlaybackOf<G>): Promise<ReplayView>;
}

/** A position in a few words. */
export function describeState(entry: GameEntry, state: unknown): string {
  return entry.describe?.(state) ?? printable(JSON.stringify(state), 400, "...");
}
