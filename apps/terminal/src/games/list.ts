import type { AnyEntry } from "./entry.ts";
import { goldenGoalEntry } from "./golden-goal/entry.ts";
import { pongEntry } from "./pong/entry.ts";

// The types are erased here: each entry is only ever given states of its own game.
export const GAMES = [goldenGoalEntry, pongEntry] as readonly unknown[] as readonly AnyEntry[];
