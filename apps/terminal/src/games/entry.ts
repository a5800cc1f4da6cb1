import type { Game, Pair } from "@ballpark/core";
import type { Command } from "commander";
import type { ReactElement } from "react";
import type { CommonFlags } from "../settings.ts";

/** Who sits in a seat: `human`, a built-in bot's name, or the path of a bot module. */
export type Who = string;

/** A game as it was asked for, by flags or from the menu. */
export interface Setup<Config> {
  readonly config: Partial<Config>;
  readonly who: Pair<Who>;
  readonly seed?: string | undefined;
  readonly coach?: boolean | undefined;
}

/** A game's Ink screens. */
export interface GameScreens<Config> {
  SetupScreen(props: { seed: string | undefined }): ReactElement;
  PlayScreen(props: { setup: Setup<Config> }): ReactElement;
}

/** All that the app knows about a game. It must be light to import, since `--help` does. */
export interface GameEntry<Config, State, Input extends string, Event> {
  readonly game: Game<Config, State, Input, Event>;
  readonly title: string;
  readonly blurb: string;
  /** Adds the flags that change the rules. */
  addRuleOptions(command: Command): void;
  /** Adds the flags that say who plays, and how. */
  addPlayOptions(command: Command): void;
  /** Reads those flags. Throws a `UsageError` if they do not go together. */
  setup(flags: CommonFlags): Setup<Config>;
  screens(): Promise<GameScreens<Config>>;
}

export type AnyEntry = GameEntry<unknown, unknown, string, unknown>;
