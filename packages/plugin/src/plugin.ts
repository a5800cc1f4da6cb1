import type { CellBuffer } from "@ballpark/ascii-renderer";
import type {
  BotOf,
  EventOf,
  Game,
  GameOf,
  InputOf,
  Pair,
  Seat,
  StateOf,
  Winner,
} from "@ballpark/core";
import type { Look } from "./look.ts";
import type { Option } from "./option.ts";

/** A number of cells across and down. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What `draw` is given for one frame. */
export interface Frame<G extends Game = Game> {
  /** Cleared, and in the look's colours. Drawing outside it is an error, except within `clip`. */
  readonly cells: CellBuffer;
  readonly state: StateOf<G>;
  /** Whose view this is: the one person at this keyboard, or else the seat that is to act. */
  readonly seat: Seat;
  /** What happened in the last step. */
  readonly events: readonly EventOf<G>[];
  readonly look: Look;
  readonly names: Pair<string>;
  /** The result, or `null` during play. Unlike the state, it also knows of a resignation. */
  readonly winner: Winner | null;
}

/** A key for each of some inputs: a character, or a name such as `up` or `space`. */
export type KeysOf<G extends Game = Game> = { readonly [Input in InputOf<G>]?: string };

/** The default export of a module that Ballpark can play. */
export interface Plugin<G extends Game = Game> {
  /** A `Game`, or what `defineGame` takes. */
  readonly game: Pick<GameOf<G>, "id" | "start" | "seats" | "legal" | "step" | "winner"> &
    Partial<GameOf<G>>;
  /** Draws the whole picture, for every frame of play and of a replay. */
  draw(frame: Frame<G>): void;
  /** Its name in menus; the game's `id` by default. */
  readonly title?: string | undefined;
  /** One line about it, for menus and `--help`. */
  readonly about?: string | undefined;
  /** A few lines on how to play, for the help screen. */
  readonly help?: readonly string[] | undefined;
  /** The default keys. A turn-based game lists any other legal input to pick from. */
  readonly keys?: KeysOf<G> | undefined;
  /** A second person's keys in real time. The arrows and WASD mirror each other by default. */
  readonly keys2?: KeysOf<G> | undefined;
  /** In real time, the inputs that last while their key is down. Any other acts once for a press. */
  readonly held?: readonly InputOf<G>[] | undefined;
  /** Bots by name, weakest first. `random` is always there. */
  readonly bots?: Readonly<Record<string, BotOf<G>>> | undefined;
  /** Each becomes a flag, a row of the menu and a field of the game's config. */
  readonly options?: Readonly<Record<string, Option>> | undefined;
  /** The cells that `draw` gets, centred in the window; by default, as many as there is room for. */
  readonly size?: Size | undefined;
  /** By default it is 1 if seat 2 never acts in a few random matches, and otherwise 2. */
  readonly players?: 1 | 2 | undefined;
  /** An event in a sentence, or nothing if it is not worth one. */
  commentary?(event: EventOf<G>, names: Pair<string>): string | undefined;
  /** A position in a few words, for plain play and for errors. */
  describe?(state: StateOf<G>): string;
}

/** A plug-in with its defaults filled in. */
export interface CompletePlugin<G extends Game = Game> extends Plugin<G> {
  readonly game: GameOf<G>;
  readonly title: string;
  readonly about: string;
  readonly bots: Readonly<Record<string, BotOf<G>>>;
  readonly options: Readonly<Record<string, Option>>;
}
