import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Bot, Game, Move, Pair, Playback, Replay, ReplaySummary } from "@ballpark/core";
import type { Command } from "commander";
import type { ReactElement } from "react";
import type { Look } from "../look/look.ts";
import type { CommonFlags } from "../settings.ts";
import type { Size } from "../shell/terminal.ts";
import type { Session } from "./session.ts";

/** Who sits in a seat. */
export interface Sitter<State, Input extends string> {
  /** `human`, a built-in bot's name, or the path of a bot module. */
  readonly who: string;
  readonly bot?: Bot<State, Input> | undefined;
}

/** A game as it was asked for, by flags or from the menu. */
export interface Setup<Config, State, Input extends string> {
  readonly config: Partial<Config>;
  readonly sitters: Pair<Sitter<State, Input>>;
  readonly seed?: string | undefined;
  readonly coach?: boolean | undefined;
  /** By default they come from the settings. */
  readonly names?: Pair<string> | undefined;
  readonly past?: Past | undefined;
}

/** What has already been played, in a game that is resumed or taken over. */
export interface Past {
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly tags: readonly string[];
  readonly started?: string;
  /** The file that a resumed game goes on in. */
  readonly path?: string;
}

/** Draws a replay at any moment, in cells alone. */
export interface Projector {
  /** The window that it looks best in. */
  readonly size: Size;
  /** `position` counts steps, and may lie between two. */
  draw(cells: CellBuffer, look: Look, position: number): void;
}

/** A score that competes with others of its category. Any further fields go into `scores --json`. */
export interface Achievement {
  readonly score: number;
  readonly category: string;
  readonly [detail: string]: unknown;
}

/** A game's Ink screens. */
export interface GameScreens<Config, State, Input extends string, Event> {
  /** Scenery for the main menu. */
  Demo?(): null;
  ReplayReview?(props: { replay: Replay; onClose: () => void }): ReactElement;
  SetupScreen(props: { seed: string | undefined }): ReactElement;
  HostScreen(props: { onHost: (config: Partial<Config>) => void }): ReactElement;
  /** Plays a session that is already made, as a network match's is. */
  SessionScreen(props: { session: Session<Config, State, Input, Event> }): ReactElement;
  PlayScreen(props: { setup: Setup<Config, State, Input> }): ReactElement;
}

/** A game in lines of text. */
export interface PlainPlay<Config, State, Input extends string, Event> {
  playPlain(
    game: { readonly session: Session<Config, State, Input, Event> },
    json: boolean,
  ): Promise<void>;
}

/** All that the app knows about a game. It must be light to import, since `--help` does. */
export interface GameEntry<Config, State, Input extends string, Event> {
  readonly game: Game<Config, State, Input, Event>;
  readonly title: string;
  readonly blurb: string;
  /** The built-in bots, weakest first. */
  readonly bots: Readonly<Record<string, Bot<State, Input>>>;
  /** Adds the flags that change the rules. */
  addRuleOptions(command: Command): void;
  /** Adds the flags that say who plays, and how. */
  addPlayOptions(command: Command): void;
  /** Adds commands of its own. */
  addCommands?(program: Command): void;
  /** Reads both kinds of flag. Throws a `UsageError` if they do not go together. */
  setup(flags: CommonFlags): Promise<Setup<Config, State, Input>>;
  /** The rule flags as a config for each game of a simulation, counted from 0. */
  simulation(flags: CommonFlags): (index: number) => Partial<Config>;
  /** The rule flags as the config of a network match. */
  hosting(flags: CommonFlags): Partial<Config>;
  /** The config of a match between bots, once a person has taken it over. */
  forPeople?(config: Partial<Config>): Partial<Config>;
  /** What a config needs so that the game fits a window. */
  fitTo?(window: Size): Partial<Config>;
  /** A position in a few words, for error messages. */
  describe(state: State): string;
  screens(): Promise<GameScreens<Config, State, Input, Event>>;
  projector(): Promise<{
    createProjector(playback: Playback<Config, State, Input, Event>): Projector;
  }>;
  /** The high score of a finished game, if it is a kind that has one. */
  achievement?(summary: ReplaySummary): Achievement | undefined;
  plain?(): Promise<PlainPlay<Config, State, Input, Event>>;
}

export type AnyEntry = GameEntry<unknown, unknown, string, unknown>;
export type AnySetup = Setup<unknown, unknown, string>;
export type AnyScreens = GameScreens<unknown, unknown, string, unknown>;
