import { printable } from "@ballpark/ascii-renderer";
import { plural } from "../format.ts";
import type { Library } from "../games/library.ts";
import type { Records } from "./records.ts";

/** Each record in one line, with the replay that it opens. */
export function recordLines(
  library: Library,
  { highScores, results }: Records,
  nameWidth = 16,
  ellipsis = "...",
): { text: string; replay: string }[] {
  const short = (name: string): string => printable(name, nameWidth, ellipsis);
  return [
    ...highScores.map(({ game, rank, score, name, category, daily, replay }) => ({
      text: `${library.titleOf(game)} ${category}: #${rank}, ${plural(score, "point")} by ${short(name)}${daily ? `, daily ${daily}` : ""}`,
      replay,
    })),
    ...results.map(({ game, name, opponent, wins, losses, draws, replay }) => ({
      text: `${library.titleOf(game)}, ${short(name)} v ${short(opponent)}: won ${wins}, lost ${losses}${draws ? `, drew ${draws}` : ""}`,
      replay,
    })),
  ];
}
