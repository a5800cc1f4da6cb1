import { goldenGoalPlugin } from "@ballpark/golden-goal-ui/plugin.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { arcadePlugin } from "@ballpark/pong-ui/arcade/plugin.ts";
import { pongPlugin } from "@ballpark/pong-ui/plugin.ts";

// The types are erased here: each entry is only ever given states of its own game.
export const GAMES = [
  goldenGoalPlugin,
  pongPlugin,
  arcadePlugin,
] as readonly unknown[] as readonly GameEntry[];
