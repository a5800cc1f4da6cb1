import type { Bindings } from "@ballpark/play/games/entry.ts";
import type { Keys } from "@ballpark/play/settings/keys.ts";

export const BINDINGS = {
  kick: { key: "k", label: "Kick", input: "kick", mayHave: "space" },
  coach: { key: "c", label: "Coach" },
  hint: { key: "?", label: "Hint" },
  undo: { key: "u", label: "Take back" },
} as const satisfies Bindings;

/** The pitch takes the arrows and the number pad, and the final screen `r` and `v`. */
export const FIXED_KEYS: readonly string[] = [
  ...["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "enter", "space"],
  ..."123456789rv",
];

export type GoldenGoalKeys = Keys<keyof typeof BINDINGS>;
