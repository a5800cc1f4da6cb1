import { userInfo } from "node:os";

export const LOOKS = ["auto", "dark", "light", "high-contrast"] as const;
export const CONTROLS = ["hold", "latch", "mouse"] as const;

/** What a player has chosen about how Ballpark looks and feels. */
export interface Settings {
  readonly name: string;
  readonly name2: string;
  readonly studentNumber: string;
  readonly look: (typeof LOOKS)[number];
  readonly ascii: boolean;
  readonly reducedMotion: boolean;
  readonly controls: (typeof CONTROLS)[number];
}

/** The flags that every command takes. */
export interface CommonFlags extends Partial<Settings> {
  readonly seed?: string;
}

export function settingsFrom(flags: CommonFlags): Settings {
  return {
    name: flags.name?.trim() || loginName(),
    name2: flags.name2?.trim() || "Player 2",
    studentNumber: flags.studentNumber?.trim() ?? "",
    look: flags.look ?? "auto",
    ascii: flags.ascii ?? false,
    reducedMotion: flags.reducedMotion ?? false,
    controls: flags.controls ?? "hold",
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
