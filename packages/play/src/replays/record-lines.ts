import { printable } from "@ballpark/ascii-renderer";
import type { Context } from "../context.ts";
import { plural } from "../format.ts";
import type { Library } from "../games/library.ts";
import { counts, peopleIn } from "../match/participants.ts";
import { loadSummary } from "./load-replay.ts";
import { underRules } from "./ranking.ts";
import type { Records } from "./records.ts";

interface RecordLine {
  readonly text: string;
  /** The two parts of the text: what it is a record of, and the record. */
  readonly subject: string;
  readonly record: string;
  readonly replay: string;
}

/** Each record in one line, with the replay that it opens. */
export function recordLines(
  library: Library,
  { highScores, results }: Records,
  nameWidth = 16,
  ellipsis = "...",
): RecordLine[] {
  const short = (name: string): string => printable(name, nameWidth, ellipsis);
  return [
    ...highScores.map(({ game, rank, score, name, category, daily, replay }) => {
      const subject = `${library.titleOf(game)} ${category}`;
      const record = `#${rank}, ${plural(score, "point")} by ${short(name)}${daily ? `, daily ${daily}` : ""}`;
      return { text: `${subject}: ${record}`, subject, record, replay };
    }),
    ...results.map(({ game, rules, name, opponent, wins, losses, draws, replay }) => {
      const subject = underRules(library.titleOf(game), rules);
      const record = `${short(name)} v ${short(opponent)}: won ${wins}, lost ${losses}${draws ? `, drew ${draws}` : ""}`;
      return { text: `${subject}, ${record}`, subject, record, replay };
    }),
  ];
}

/** Why there are no records, going by the latest finished game. */
export function whyNoRecords(context: Context): string {
  try {
    const latest = context.platform.store.games().find(({ status }) => status === "finished");
    if (!latest) return "Finish a game to set one.";
    const { players, tags, end } = loadSummary(context, latest.path);
    if (peopleIn({ participants: players }).length === 0) return "A bot's game sets none.";
    const label = tags.find((tag) => !counts([tag]));
    if (label) return `Your last game was ${printable(label, 16, "...")}, so it set none.`;
    if (end && end.score[0] <= 0) return "Your last game scored no points.";
    if (end) return "Your last game set none, because of its options.";
  } catch {
    // The records name the file, and its fault.
  }
  return "Your last game cannot be read.";
}
