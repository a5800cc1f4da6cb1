import {
  dayOf,
  daysInARow,
  findPuzzles,
  hasSolvedDay,
  PUZZLES,
  todays,
} from "@ballpark/golden-goal-coach/puzzles";
import type { Context } from "@ballpark/play";
import type { ReactElement } from "react";
import { PuzzleScreen } from "./puzzle-screen.tsx";

export async function dailyScreen(context: Context): Promise<ReactElement> {
  return <PuzzleScreen course={todays(await findPuzzles(context.platform), context)} />;
}

export function dailyStanding({ platform, progress }: Context): string {
  const puzzles = progress.read(PUZZLES);
  const day = dayOf(platform.date());
  const days = daysInARow(puzzles, day);
  return `${hasSolvedDay(puzzles, day) ? "done" : "to do"}${days > 0 ? `, streak ${days}` : ""}`;
}
