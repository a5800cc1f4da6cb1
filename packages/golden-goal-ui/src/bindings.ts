import type { Keys } from "@ballpark/play";
import type { Key } from "@ballpark/plugin";

export const BINDINGS = {
  kick: { key: "k", label: "Kick", savedAs: "kick" },
  coach: { key: "c", label: "Coach" },
  hint: { key: "?", label: "Hint" },
  undo: { key: "u", label: "Take back" },
} as const satisfies Record<string, Key>;

/** The pitch takes the arrows and the number pad, and the final screen `r` and `v`. */
const FIXED_KEYS = [
  ...["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "enter", "space"],
  ..."123456789rv",
];

/** Space kicks already, so that binding may have it. */
export function fixedKeys(binding: string): readonly string[] {
  return binding === "kick" ? FIXED_KEYS.filter((key) => key !== "space") : FIXED_KEYS;
}

export type GoldenGoalKeys = Keys<keyof typeof BINDINGS>;
