import { userInfo } from "node:os";
import { DEFAULT_KEYS, type Keys } from "./keys.ts";

export const LOOKS = ["auto", "dark", "light", "high-contrast"] as const;
export const CONTROLS = ["hold", "latch", "mouse"] as const;
export const MAX_NAME_LENGTH = 64;

/** What a player has chosen about how Ballpark looks and feels. */
export interface Settings {
  readonly name: string;
  readonly name2: string;
  readonly studentNumber: string;
  readonly look: (typeof LOOKS)[number];
  readonly ascii: boolean;
  readonly reducedMotion: boolean;
  readonly controls: (typeof CONTROLS)[number];
  readonly keys: Keys;
}

/** The flags that every command takes. */
export interface CommonFlags extends Partial<Omit<Settings, "keys">> {
  readonly seed?: string;
}

/** The settings for this run: flags first, then what is saved, then the defaults. */
export function settingsFrom(flags: CommonFlags, saved: Partial<Settings>): Settings {
  const chosen = { ...saved, ...flags };
  return {
    name: chosen.name?.trim() || loginName(),
    name2: chosen.name2?.trim() || "Player 2",
    studentNumber: chosen.studentNumber?.trim() ?? "",
    look: chosen.look ?? "auto",
    ascii: chosen.ascii ?? false,
    reducedMotion: chosen.reducedMotion ?? false,
    controls: chosen.controls ?? "hold",
    keys: saved.keys ?? DEFAULT_KEYS,
  };
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // Containers often run under a user id that has no name.
    return process.env.USER || "Player 1";
  }
}
