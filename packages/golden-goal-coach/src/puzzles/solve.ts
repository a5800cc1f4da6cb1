import { solveSome } from "@ballpark/golden-goal";
import type { Platform } from "@ballpark/platform";
import { yieldToEvents } from "@ballpark/platform";

/** Solves the game in slices, between which keys and signals are heard. */
export async function solve(platform: Pick<Platform, "soon">, withSkill: boolean): Promise<void> {
  while (!solveSome(withSkill)) await yieldToEvents(platform);
}
