import { legalActions, type Outcome, outcomes, type Position } from "@ballpark/golden-goal";

export interface Landing extends Outcome {
  readonly chance: number;
}

/** Where a kick by the side to act may land; nowhere if it cannot kick. */
export function landings(position: Position): Landing[] {
  const all = legalActions(position).includes("kick") ? outcomes(position, "kick") : [];
  const total = all.reduce((sum, { weight }) => sum + weight, 0);
  return all.map((outcome) => ({ ...outcome, chance: outcome.weight / total }));
}

export function chanceToScore(position: Position): number {
  return landings(position).find(({ kind }) => kind === "goal")?.chance ?? 0;
}
