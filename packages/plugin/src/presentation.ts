// How a game looks and feels on the match screens, in replays and to spectators.
import type { CellBuffer, Point, Rect } from "@ballpark/ascii-renderer";
import type {
  ConfigOf,
  EventOf,
  Game,
  InputOf,
  Move,
  Pair,
  Seat,
  StateOf,
  StepOf,
  Winner,
} from "@ballpark/core";
import type { Look } from "./look.ts";

/** A number of cells across and down. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A step that has been played, with the state it started from. */
export interface PlayedStep<G extends Game = Game> extends StepOf<G> {
  readonly before: StateOf<G>;
  /** Its inputs or its call. In real time it is empty. */
  readonly move: Move<InputOf<G>>;
}

/** The high score that a game for one has to beat. */
export interface Best {
  /** 0 if there is none. */
  readonly score: number;
  /** Whether this match can beat it: a person plays, and it counts for the records. */
  readonly isAtStake: boolean;
  /** Whether it is the best of today's daily game. */
  readonly isTodays: boolean;
}

/** What `draw` is given for one frame. */
export interface Frame<G extends Game = Game> {
  /** Cleared, and in the look's colours. Drawing outside it is an error, except within `clip`. */
  readonly cells: CellBuffer;
  readonly state: StateOf<G>;
  /** Whose view this is: the one person at this keyboard, or else the seat that is to act. */
  readonly seat: Seat;
  /** Says that a place stands for an input. `label` is what a screen reader calls it. */
  readonly target: (rect: Rect, input: InputOf<G>, label?: string) => void;
  /** The input under the cursor or the pointer, while a person is to choose. */
  readonly picked?: InputOf<G> | undefined;
  /** What happened in the last step. */
  readonly events: readonly EventOf<G>[];
  readonly look: Look;
  readonly names: Pair<string>;
  /** The result, or `null` during play. Unlike the state, it also knows of a resignation. */
  readonly winner: Winner | null;
  /** The last 150 steps in real time, or 8 in turns, with the latest last. */
  readonly recent: readonly PlayedStep<G>[];
  /** While the last step is acted out: how far, from 0 to below 1. */
  readonly progress?: number | undefined;
  /** While a step or a new best is celebrated: how far, from 0 to 1. */
  readonly cheer?: number | undefined;
  /** Whether a dialogue covers the picture, or a replay's keys its last row. */
  readonly cover?: "dialogue" | "replay" | undefined;
  /** 3, 2 or 1 while play is counted in. */
  readonly countIn?: number | undefined;
  /** A few words for the header, such as the ping. */
  readonly note?: string | undefined;
  /** The score to beat, while an endless game is played in real time. */
  readonly best?: Best | undefined;
  /** In a replay of a match that was called off or claimed: a sentence in place of the result. */
  readonly walkover?: string | undefined;
}

/** How long a step is shown for. A bot waits for it, and a person need not. */
export interface Animation {
  /** Milliseconds for which it is acted out. Its news and its sounds come after them. */
  readonly ms: number;
  /** Milliseconds for which it is then celebrated. */
  readonly cheerMs?: number;
}

/** Where a thing that is steered stands. Its positions run from 0 to `last`. */
export interface Track {
  readonly position: number;
  readonly last: number;
  /** How many positions a tap glides, where the terminal reports no releases. */
  readonly perTap: number;
}

/** Two held inputs that move one thing along a track. */
export interface Steering<G extends Game = Game> {
  /** What help calls it, such as `paddle`. */
  readonly name: string;
  /** The input that moves it towards 0, and the one that moves it away. */
  readonly inputs: Pair<InputOf<G>>;
  track(state: StateOf<G>, seat: Seat): Track;
  /** The position that a pointer asks for, at a cell of a picture of this size. */
  positionAt(pointer: Point, picture: { state: StateOf<G>; size: Size; look: Look }): number;
  /** Whether the picture is turned at this size, so that a track which ran down runs to the right. */
  isUpright?(picture: { size: Size; look: Look }): boolean;
}

/** The short form of {@link Steering}, for a thing whose place is a column or a row of the picture. */
export type ShortSteering<G extends Game = Game> = Pick<Steering<G>, "inputs"> & {
  /** `paddle` by default. */
  readonly name?: string;
} & (
    | {
        /** The column of its middle. The first input moves it left. */
        x(state: StateOf<G>, seat: Seat): number;
      }
    | {
        /** The row of its middle. The first input moves it up. */
        y(state: StateOf<G>, seat: Seat): number;
      }
  );

/** A key as it is written, and what it does. */
export type KeyHint = readonly [key: string, meaning: string];

/** What `help` is told. */
export interface HelpRequest<G extends Game = Game> {
  readonly state: StateOf<G>;
  readonly look: Look;
  /** The seats of the people at this keyboard. */
  readonly people: readonly Seat[];
  /** How each key is written, by its name in the settings. */
  readonly keys: Readonly<Record<string, string>>;
  readonly settings: Readonly<Record<string, unknown>>;
  readonly pointer: "finger" | "mouse" | undefined;
  readonly isOnline: boolean;
  /** What `steering.isUpright` says of the picture. */
  readonly isUpright: boolean;
}

/** A game's own help. Ballpark adds the keys that every game has, and how to steer. */
export interface Help {
  readonly title: string;
  /** Each is a sentence, or a row of keys. */
  readonly lines: readonly (string | readonly KeyHint[])[];
}

/** The card at the end of a match. Ballpark adds the place among the high scores, and the keys. */
export interface GameOver {
  /** "Game over" by default. */
  readonly title?: string;
  /** Rows of a picture above the words, such as the score in large figures. It centres the card. */
  readonly picture?: readonly string[];
  readonly lines: readonly string[];
}

/** The fields of a plug-in that say how it is shown and steered. */
export interface Presentation<G extends Game = Game> {
  /** Draws the whole picture, for every frame of play and of a replay. */
  draw(frame: Frame<G>): void;
  /** The cells that `draw` gets, centred in the window; by default, as many as there is room for. */
  readonly size?: Size | undefined;
  /** Gives `draw` the whole window, so that it draws its own header. Play needs a window of `min`. */
  readonly fullWindow?:
    | {
        readonly min: Size;
        /** The window of an exported replay; by default, at least 80 × 24. */
        ideal?(state: StateOf<G>): Size;
      }
    | undefined;
  /** What a config needs so that the game fits a window. Help then comes before each match. */
  fitTo?(window: Size): Partial<ConfigOf<G>>;
  /** A few lines on how to play, for the help screen. */
  readonly help?: readonly string[] | HelpFunction<G> | undefined;
  /** In real time, the inputs that last while their key is down. Any other acts once for a press. */
  readonly held?: readonly InputOf<G>[] | undefined;
  /** Two held inputs that also glide on a tap, and follow a mouse or a finger. */
  readonly steering?: Steering<G> | undefined;
  /** Over a network in real time, the picture waits for both sides before it shows a new score. */
  readonly confirmsScore?: boolean | undefined;
  /** In turns: how long a step is shown for, if it takes time. */
  animation?(step: PlayedStep<G>, look: Look): Animation | undefined;
  /** In real time: how long to count in, at the start and after a pause. 1200 by default. */
  countInMs?(state: StateOf<G>, steps: number): number;
  /** A card for the end of a match. Without it, the last picture stays in view. */
  gameOver?(
    end: Pick<Frame<G>, "state" | "winner" | "names" | "look"> & { size: Size; steps: number },
  ): GameOver;
}

/** Written as a method, so that any game's fits where a `Game`'s is wanted. */
type HelpFunction<G extends Game> = { help(request: HelpRequest<G>): Help }["help"];

/** How many steps `draw` is given. */
export function recentCount({ realTime }: Game): number {
  return realTime ? 150 : 8;
}
