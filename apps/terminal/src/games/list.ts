import type { AnyEntry } from "./entry.ts";
import { goldenGoalEntry } from "./golden-goal/entry.ts";
import { pongEntry } from "./pong/entry.ts";

export const GAMES: readonly AnyEntry[] = [goldenGoalEntry, pongEntry];
