import type { Platform } from "@ballpark/platform";
import { Notices } from "@ballpark/platform";
import type { GameEntry } from "./games/entry.ts";
import { Library } from "./games/library.ts";
import type { Values } from "./games/options.ts";
import { SavedProgress } from "./settings/saved-progress.ts";
import { SavedSettings } from "./settings/saved-settings.ts";
import { schemaOf } from "./settings/settings.ts";

/** One run of Ballpark: its platform, its games, and the player's settings and progress. */
export interface Context {
  readonly platform: Platform;
  readonly notices: Notices;
  readonly library: Library;
  readonly settings: SavedSettings;
  readonly progress: SavedProgress;
}

/** `flags` override the saved settings for this run. */
export function createContext(
  platform: Platform,
  builtIn: readonly GameEntry[],
  flags: Values = {},
): Context {
  const notices = new Notices(platform.printer);
  return {
    platform,
    notices,
    library: new Library(platform, notices, builtIn),
    settings: new SavedSettings(platform, notices, schemaOf(builtIn), flags),
    progress: new SavedProgress(platform, notices),
  };
}
