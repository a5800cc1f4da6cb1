import type { Game, Replay } from "@ballpark/core";
import type { Context } from "@ballpark/play/context.ts";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { Setup } from "@ballpark/play/match/setup.ts";
import type { ReactElement } from "react";

export interface MatchProps<G extends Game = Game> {
  readonly recorded: RecordedMatch<G>;
  readonly onRematch: () => void;
}

export interface IntroProps {
  readonly setup: Setup;
  readonly onStart: (config: object) => void;
}

export interface ReviewProps {
  readonly replay: Replay;
  /** Takes the game over after so many steps. */
  readonly onPlayOn: (steps: number) => void;
  readonly onClose: () => void;
}

/** A game's screens. One that has only `draw` gets those that any game can use. */
export interface GameScreens<G extends Game = Game> {
  MatchScreen(props: MatchProps<G>): ReactElement | null;
  /** Comes before a new match at this keyboard, and has the last word on its config. */
  Intro?(props: IntroProps): ReactElement;
  ReplayReview?(props: ReviewProps): ReactElement;
}

/** A row of the main menu that a game brings. */
export interface MenuItem {
  readonly label: string;
  readonly about: string;
  /** Things to play stand before those about what has been played. */
  readonly place: "play" | "past";
  open(context: Context): Promise<ReactElement>;
  /** A line that invites a player to it, while there is reason to, and the key that takes it up. */
  offer?(context: Context): { readonly key: string; readonly text: string } | undefined;
}

/** A game with screens of its own. They are loaded when needed, so that `--help` does not load Ink. */
export interface HasScreens<G extends Game = Game> {
  screens(): Promise<GameScreens<G>>;
  readonly menuItems?: readonly MenuItem[];
  /** Scenery for the main menu. */
  demo?(): Promise<() => ReactElement>;
}
