import type { Game, Move, Pair, Seat } from "@ballpark/core";
import type { CommandExtras, Context, GameEntry, Pacer } from "@ballpark/play";
import type { RecordedMatch, TurnDriver } from "@ballpark/play/match";
import type { PlainExtras } from "@ballpark/play/plain";
import type { InputTarget } from "@ballpark/plugin/host";
import type { KeyEvent } from "@ballpark/terminal-io";
import type { ReactElement, ReactNode } from "react";
import type { Shell } from "../shell.ts";
import type { GameKeys } from "./game-keys.ts";

export interface MatchProps<G extends Game = Game> {
  readonly recorded: RecordedMatch<G>;
  readonly screens: GameScreens<G>;
  readonly onRematch: () => void;
}

/** A match in turns, as it is on screen. */
export interface TurnPlay<G extends Game = Game> {
  readonly driver: TurnDriver<G>;
  readonly pacer: Pacer<G>;
  readonly keys: GameKeys;
  /** The targets of the game's `draw`, while a person is to choose. `aids` must not move them within a turn. */
  useTargets(aids?: object): readonly InputTarget[];
}

/** How a person chooses an input on the turn screen. */
export interface Chooser {
  /** Gets each key that the screen has no use for. */
  onKey(key: KeyEvent): void;
  /** The text over the picture. Without any at the end, the usual game over is shown. */
  readonly view: ReactNode;
  /** Gets each key before the screen does. Returns whether it was typed as part of a name. */
  onTyping?(key: KeyEvent): boolean;
  /** Whether a name has been begun, of which no key may be dropped. */
  readonly isTyping?: boolean | undefined;
  /** The input under the cursor. */
  readonly picked: string | undefined;
  /** More for the game's `draw`, as the `aids` of its frame. */
  readonly aids?: object;
  /** How to choose, for the prompt. */
  readonly how?: string | undefined;
  /** A question of its own, for which the match stands still. */
  readonly dialog?: ReactNode;
  /** Whether bots must wait, as they could not yet answer without freezing the screen. */
  readonly holdsBots?: boolean;
}

export interface ReviewProps {
  readonly config: object;
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly names: Pair<string>;
  /** The seats of those who played at this device. */
  readonly people: readonly Seat[];
  /** Takes the game over after so many steps, if that can be done. */
  readonly onPlayOn: ((steps: number) => void) | undefined;
  readonly onClose: () => void;
}

/** What a game adds to the screens that every game gets. */
export interface GameScreens<G extends Game = Game> {
  /** In place of the list of inputs to pick from. */
  useChooser?(play: TurnPlay<G>): Chooser;
  /** Opens on `v`, after a match and in a replay. */
  Review?(props: ReviewProps): ReactElement;
}

/** A row that a game brings to its own menu. */
export interface MenuItem {
  readonly label: string;
  readonly about: string;
  open(shell: Shell): Promise<ReactElement>;
  /** A line on the home screen that invites a player to it, while there is reason to, and the key that takes it up. */
  offer?(shell: Shell): { readonly key: string; readonly text: string } | undefined;
}

/** Something that waits for the player today. It stands under its game on the home screen. */
export interface TodayItem extends MenuItem {
  /** How it stands, in a few words. The home screen does not wait for them. */
  standing(shell: Shell): Promise<string>;
}

/** All of a game's extras. Its screens are loaded when needed, so that `--help` does not load Ink. */
export interface UiExtras<G extends Game = Game> extends CommandExtras, PlainExtras<G> {
  screens?(): Promise<GameScreens<G>>;
  readonly menuItems?: readonly MenuItem[];
  todayItems?(context: Context): readonly TodayItem[];
  /** The bot that the menus seat, unless the player has chosen an opponent or a seed. */
  nextToBeat?(shell: Shell): Promise<string>;
  /** Scenery for the home screen. */
  demo?(): Promise<() => ReactElement>;
}

/** A game as the screens see it. */
export interface UiEntry<G extends Game = Game> extends GameEntry<G> {
  readonly extras?: UiExtras<G>;
}
