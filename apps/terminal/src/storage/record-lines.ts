import { printable } from "@ballpark/ascii-renderer";
import { plural } from "../format.ts";
import { GAMES } from "../games/list.ts";
import type { Records } from "./records.ts";

/** Each record in one line, with the replay that it opens. */
export function recordLines(
  { highScores, results }: Records,
  nameWidth = 16,
  ellipsis = "...",
): { text: string; replay: string }[] {
  const title = (id: string): string => GAMES.find(({ game }) => game.id === id)?.title ?? id;
  const short = (name: string): string => printable(name, nameWidth, ellipsis);
  return [
    ...highScores.map(({ game, rank, score, name, category, replay }) => ({
      text: `${title(game)} ${category}: #${rank}, ${plural(score, "point")} by ${short(name)}`,
      replay,
    })),
    ...results.map(({ game, name, opponent, wins, losses, draws, replay }) => ({
      text: `${title(game)}, ${short(name)} v ${short(opponent)}: won ${wins}, lost ${losses}${draws ? `, drew ${draws}` : ""}`,
      replay,
    })),
  ];
}
