import { goldenGoal } from "@ballpark/golden-goal";
import { Career, type KnownGames, type Rung } from "@ballpark/golden-goal-coach";
import { yieldToEvents } from "@ballpark/platform";
import { HUMAN, setupOf } from "@ballpark/play/match";
import { playScreenFor, type Shell } from "@ballpark/ui";
import type { ReactElement } from "react";

const FILES_PER_SLICE = 100;

/** A career that reads no file twice in one run. */
export function careerIn({ context, memory }: Shell): Career {
  if (!memory.has("known games")) memory.set("known games", new Map());
  return new Career(context, memory.get("known games") as KnownGames);
}

/** The weakest bot that is yet to be beaten, or else the strongest. */
export async function nextBot(shell: Shell): Promise<string> {
  const career = careerIn(shell);
  try {
    for (const files of career.read()) {
      if (career.hasLadder) break;
      if (files % FILES_PER_SLICE === 0) await yieldToEvents(shell.context.platform);
    }
  } catch {
    // Games that cannot be listed must not stop a new one. Replays says why.
  }
  return (career.next ?? (career.ladder.at(-1) as Rung)).bot;
}

export async function gameAgainst({ context }: Shell, bot: string): Promise<ReactElement> {
  const entry = await context.library.open(goldenGoal.id);
  return playScreenFor(entry, await setupOf(context, entry, { p1: HUMAN, p2: bot }));
}
