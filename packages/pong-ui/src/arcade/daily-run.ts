import type { Context } from "@ballpark/play";
import { fileNameOf } from "@ballpark/play";
import { counts, HUMAN, setupOf } from "@ballpark/play/match";
import { loadSummary } from "@ballpark/play/replays";
import { arcade } from "@ballpark/pong";
import { playScreenFor } from "@ballpark/ui";
import type { ReactElement } from "react";
import { dayAt } from "./table.ts";

export async function dailyScreen(context: Context): Promise<ReactElement> {
  const entry = await context.library.open(arcade.id);
  return playScreenFor(entry, await setupOf(context, entry, { daily: true }));
}

export function dailyStanding(context: Context): string {
  const today = dayAt(context.platform.date());
  const scores = [...context.platform.store.eachGame()].flatMap(({ path, status }) => {
    // A stored game's name starts with its date, so those of earlier days need not be read.
    const isEarlier = Number(/^\d{8}/.exec(fileNameOf(path))?.[0]) < today;
    return status === "finished" && !isEarlier ? scoreAt(context, path, today) : [];
  });
  return scores.length > 0 ? `done, best ${Math.max(...scores)}` : "to do";
}

/** The score, if this is the player's own run of that day. */
function scoreAt(context: Context, path: string, day: number): number[] {
  try {
    const { game, config, players, tags, end } = loadSummary(context, path);
    const isOwn = game === arcade.id && players[0].who === HUMAN && counts(tags);
    return isOwn && end && arcade.parseConfig(config).day === day ? [end.score[0]] : [];
  } catch {
    // The records say what is wrong with it.
    return [];
  }
}
