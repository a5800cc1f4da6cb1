// A mode is a game of its own to the app, and a flag of another game's command to the player.
import { UsageError } from "@ballpark/platform";
import type { GameEntry, Values } from "@ballpark/play";
import { flagNameOf } from "@ballpark/play";
import type { Options } from "@ballpark/plugin";

/** The flags that choose each of a game's modes, and those of their own options. */
export function modeFlags({ extras }: GameEntry, optionsOf: (mode: GameEntry) => Options): Options {
  return Object.assign(
    {},
    ...Object.entries(extras?.modes ?? {}).map(([flag, mode]) => ({
      [flag]: { usage: `${mode.title}: ${mode.about.toLowerCase()}` },
      ...optionsOf(mode),
    })),
  );
}

/** The game, or the mode of it that the flags choose. One of a mode's own flags is enough. */
export function modeChosen(entry: GameEntry, flags: Values): GameEntry {
  const isGiven = (name: string | undefined): boolean => flags[name ?? ""] !== undefined;
  for (const [flag, mode] of Object.entries(entry.extras?.modes ?? {})) {
    if (![flag, ...Object.keys(mode.options)].some(isGiven)) continue;
    const stray = [entry.extras?.opponentFlag, ...Object.keys(entry.options)].find(isGiven);
    if (stray)
      throw new UsageError(
        `${mode.title} has no --${flagNameOf(stray)}. Leave that out, or --${flag}.`,
      );
    return mode;
  }
  return entry;
}
