import type {
  BotOf,
  ConfigOf,
  EventOf,
  Game,
  GameOf,
  InputOf,
  Pair,
  ReplaySummary,
  Rules,
  Seat,
  StateOf,
} from "@ballpark/core";
import type { Option, Options, Values } from "./option.ts";
import type { Presentation, ShortSteering, Steering } from "./presentation.ts";
import type { Sound } from "./sound.ts";

/** A default key, with more about it. */
export interface Key {
  readonly key: string;
  /** Its name in Settings; the input's own by default. */
  readonly label?: string | undefined;
  /** Its name in the settings file, so that a player's choice outlives the input's name. */
  readonly savedAs?: string | undefined;
}

/** A key for each of some inputs: a character, or a name such as `up` or `space`. */
export type KeysOf<G extends Game = Game> = { readonly [Input in InputOf<G>]?: string | Key };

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

/** Why a config is used again: a rematch, a person taking over from bots, or every other game of a series. */
export type Reuse =
  | { readonly kind: "rematch"; readonly date: number }
  | { readonly kind: "take-over" }
  | { readonly kind: "series"; readonly round: 1 | 2 };

/** A score that competes with others of its category. */
export interface HighScore {
  readonly score: number;
  readonly category: string;
  /** The day, such as 2026-12-25, if it was the game that everyone had that day. */
  readonly daily?: string | undefined;
  /** Further fields go into `scores --json`. */
  readonly [detail: string]: unknown;
}

/** A bot offers a draw, would take one, or turns it down for a reason, such as "it is ahead". */
export type DrawStance = "offers" | "accepts" | { readonly declines: string };

/** The default export of a module that Ballpark can play. */
export interface Plugin<G extends Game = Game> extends Omit<Presentation<G>, "steering"> {
  /** Two held inputs that also glide on a tap, and follow a mouse or a finger. */
  readonly steering?: Steering<G> | ShortSteering<G> | undefined;
  /** A `Game`, or what `defineGame` takes. */
  readonly game: Rules<ConfigOf<G>, StateOf<G>, InputOf<G>, EventOf<G>>;
  /** Its name in menus; the game's `id` by default. */
  readonly title?: string | undefined;
  /** One line about it, for menus and `--help`. */
  readonly about?: string | undefined;
  /** The default keys. A turn-based game lists any other legal input to pick from. */
  readonly keys?: KeysOf<G> | undefined;
  /** A second person's keys in real time. The arrows and WASD mirror each other by default. */
  readonly keys2?: KeysOf<G> | undefined;
  /** Bots by name, weakest first. `random` is always there. */
  readonly bots?: Readonly<Record<string, BotOf<G>>> | undefined;
  /** Each becomes a flag, a row of the menu and a field of the game's config. */
  readonly options?: Options | undefined;
  /** What differs in the choice of who sits in each seat. */
  readonly playerOptions?: { readonly p1?: Option; readonly p2?: Option } | undefined;
  /** By default it is 1 if seat 2 never acts in a few random matches, and otherwise 2. */
  readonly players?: 1 | 2 | undefined;
  /** For a game with no `view`. By default it has secrets if `draw` gives each seat another picture. */
  readonly secrets?: boolean | undefined;
  /** An event in a sentence, or nothing if it is not worth one. */
  commentary?(event: EventOf<G>, names: Pair<string>): string | undefined;
  /** A position in a few words, for plain play and for errors. */
  describe?(state: StateOf<G>): string;
  /** How an event sounds. `own` is the seat of the person at this keyboard, if there is just one. */
  soundOf?(event: EventOf<G>, own: Seat | undefined): Sound | undefined;
  /** A finished game's high score, if it has one; by default, a solo game's score, filed by its config. */
  highScoreOf?(summary: ReplaySummary): HighScore | undefined;
  /** Whether it goes on until it is lost, so that only its score tells players apart. */
  readonly isEndless?: boolean | undefined;
  /** The config for what was chosen; by default, the options' values. A `RangeError` refuses the choice. */
  configFor?(values: Values, request: MatchRequest): Partial<ConfigOf<G>>;
  /** Changes a config that is used again, or leaves it by returning nothing. */
  adaptConfig?(config: Partial<ConfigOf<G>>, reuse: Reuse): Partial<ConfigOf<G>> | undefined;
  /** The seed that everyone has with this config. Unlike one that a player chose, it sets records. */
  seedOf?(config: ConfigOf<G>): string | undefined;
  /** The steps after which a match between bots is called a draw, where the usual limit does not fit. */
  stepLimitOf?(config: ConfigOf<G>, usual: number): number;
  /** How a bot that plays a person takes to a draw. `recent` has the events of the latest steps. */
  drawStance?(state: StateOf<G>, seat: Seat, recent: readonly EventOf<G>[]): DrawStance;
}

/** A plug-in with its defaults filled in. */
export interface CompletePlugin<G extends Game = Game> extends Plugin<G> {
  readonly steering?: Steering<G> | undefined;
  readonly game: GameOf<G>;
  /**
   * @internal The same rules for millions of steps. Answers are checked as in `game`, but states only now and
   * then, and they are not frozen: show them to no one else's code.
   */
  readonly quickGame?: GameOf<G> | undefined;
  /** @internal As `quickGame`, but it checks every step, for the few matches that find out about a game. */
  readonly surveyGame?: GameOf<G> | undefined;
  readonly title: string;
  readonly about: string;
  readonly bots: Readonly<Record<string, BotOf<G>>>;
  readonly options: Options;
}
