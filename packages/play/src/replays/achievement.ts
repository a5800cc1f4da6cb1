import { printable } from "@ballpark/ascii-renderer";
import type { ReplaySummary } from "@ballpark/core";
import type { Achievement } from "../games/entry.ts";
import type { Library } from "../games/library.ts";
import { counts, HUMAN, isSolo } from "../match/participants.ts";

const USUAL_PLACES = 3;

/** How many places each of a game's tables has, and whether a score outside them has a rank. */
export function tableSizeOf(library: Library, id: string): { places: number; ranksAll: boolean } {
  const places = library.builtIn.find(({ game }) => game.id === id)?.places;
  return { places: places ?? USUAL_PLACES, ranksAll: places !== undefined };
}

/** What a stored game puts up for the high scores, if anything. */
export function achievementOf(library: Library, summary: ReplaySummary): Achievement | undefined {
  if (summary.players[0].who !== HUMAN || !counts(summary.tags)) return undefined;
  const entry = library.builtIn.find(({ game }) => game.id === summary.game);
  const achievement = entry ? entry.achievement?.(summary) : soloScoreOf(summary);
  return achievement && achievement.score > 0 ? achievement : undefined;
}

/** A plug-in's high score is filed by its options, since they may change how hard it is. */
function soloScoreOf({ players, config, end }: ReplaySummary): Achievement | undefined {
  if (!end || !isSolo({ participants: players })) return undefined;
  const options = Object.entries(config).map(([name, value]) =>
    typeof value === "boolean" ? `${name} ${value ? "on" : "off"}` : `${name} ${value}`,
  );
  return { score: end.score[0], category: printable(options.join(", ")) || "solo" };
}
