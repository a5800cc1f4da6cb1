import type { Binding } from "@ballpark/play";
import type { Key } from "@ballpark/plugin";

export const BINDINGS = {
  up: { key: "up", label: "Paddle up", savedAs: "up" },
  down: { key: "down", label: "Paddle down", savedAs: "down" },
  leftUp: { key: "w", label: "Left paddle up", savedAs: "leftUp" },
  leftDown: { key: "s", label: "Left paddle down", savedAs: "leftDown" },
  level: { key: "l", label: "Next level", call: "next-level" },
  controls: { key: "c", label: "Next way to steer" },
} as const satisfies Record<string, Key & Binding>;
