import type { Bindings } from "@ballpark/play/games/entry.ts";

export const BINDINGS = {
  up: { key: "up", label: "Paddle up", input: "up" },
  down: { key: "down", label: "Paddle down", input: "down" },
  leftUp: { key: "w", label: "Left paddle up", input: "up", isSecond: true },
  leftDown: { key: "s", label: "Left paddle down", input: "down", isSecond: true },
  level: { key: "l", label: "Next level" },
  controls: { key: "c", label: "Next way to steer" },
} as const satisfies Bindings;
