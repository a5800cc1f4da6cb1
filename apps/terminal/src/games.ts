import { goldenGoalPlugin } from "@ballpark/golden-goal-ui";
import type { GameEntry } from "@ballpark/play";
import { arcadePlugin, pongPlugin } from "@ballpark/pong-ui";

// The types are erased here: each entry is only ever given states of its own game.
export const GAMES = [
  goldenGoalPlugin,
  pongPlugin,
  arcadePlugin,
] as readonly unknown[] as readonly GameEntry[];
