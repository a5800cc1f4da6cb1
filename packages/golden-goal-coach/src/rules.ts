import type { goldenGoal } from "@ballpark/golden-goal";
import type { Turn } from "@ballpark/play/match/history.ts";
import type { TurnDriver } from "@ballpark/play/match/turn-driver.ts";

export type GoldenGoal = typeof goldenGoal;
export type GoldenGoalDriver = TurnDriver<GoldenGoal>;
export type GoldenGoalTurn = Turn<GoldenGoal>;

/** G12 in docs/golden-goal.md: two careful bots can tackle each other for ever. */
export const BOT_ACTION_LIMIT = 500;
