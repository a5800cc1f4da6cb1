import type { goldenGoal } from "@ballpark/golden-goal";
import type { Turn } from "@ballpark/play/match/turn.ts";
import type { TurnDriver } from "@ballpark/play/match/turn-driver.ts";

export type GoldenGoal = typeof goldenGoal;
export type GoldenGoalDriver = TurnDriver<GoldenGoal>;
export type GoldenGoalTurn = Turn<GoldenGoal>;
