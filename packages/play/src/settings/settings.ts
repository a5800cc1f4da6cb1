import type { Options } from "@ballpark/plugin";
import { defaultOf } from "@ballpark/plugin/host";
import type { GameEntry } from "../games/entry.ts";
import { isFreeText, type Preference } from "../games/options.ts";
import type { LookSettings } from "../look/look.ts";
import type { KeySet, SavedKeys } from "./keys.ts";
import { defaultKeys, keySetOf } from "./keys.ts";

/** The code points that a text field takes. */
export const MAX_NAME_LENGTH = 64;

/** What a player has chosen about how Ballpark looks and feels. */
export interface Settings extends LookSettings {
  readonly name: string;
  readonly name2: string;
  readonly sound: boolean;
  readonly keys: SavedKeys;
  /** A game's preferences, under their own names. */
  readonly [preference: string]: unknown;
}

const COMMON_SETTINGS: Options = {
  name: { takes: "text", usage: "your name", about: "Shown in games, replays and records" },
  name2: {
    takes: "text",
    default: "Player 2",
    label: "Second name",
    usage: "the second player's name",
    about: "For the other person at this screen",
  },
  look: {
    takes: "name",
    choices: ["auto", "dark", "light", "high-contrast"],
    usage: "auto, dark, light, high-contrast",
    about: "Auto is light if the terminal or browser is",
  },
  reducedMotion: {
    usage: "no trails, sparks, slides or demo",
    about: "No trails, sparks, slides or demo",
  },
  ascii: {
    label: "ASCII only",
    usage: "print only ASCII",
    about: "For fonts without lines and blocks",
  },
  pixels: {
    takes: "name",
    choices: ["auto", "half", "quadrant", "sextant", "braille"],
    usage: "auto, half, quadrant, sextant, braille",
    about: "Choose half if round shapes show as boxes or gaps",
  },
  sound: {
    usage: "ring the bell for a goal, a miss and the end",
    about: "For goals, misses and the end of a game",
  },
};

/** Every setting but the keys. Each is a flag of every command, a row of Settings and a field of the file. */
export function settingOptions(games: readonly GameEntry[]): Options {
  return Object.assign({}, COMMON_SETTINGS, ...games.map(({ extras }) => extras?.preferences));
}

/** What the settings may hold. */
export interface SettingsSchema {
  readonly options: Readonly<Record<string, Preference>>;
  readonly keySets: readonly KeySet[];
}

export function schemaOf(games: readonly GameEntry[]): SettingsSchema {
  return { options: settingOptions(games), keySets: games.map(keySetOf) };
}

/** What was chosen, and the default for the rest. A text that is blank counts as not chosen. */
export function settingsFrom(
  { options, keySets }: SettingsSchema,
  chosen: Partial<Settings>,
  userName: string,
): Settings {
  const values = Object.entries(options).map(([name, option]) => {
    if (!isFreeText(option)) return [name, chosen[name] ?? defaultOf(option)];
    const fallback = name === "name" ? userName : (option.default ?? "");
    return [name, String(chosen[name] ?? "").trim() || fallback];
  });
  return { ...Object.fromEntries(values), keys: chosen.keys ?? defaultKeys(keySets) };
}
