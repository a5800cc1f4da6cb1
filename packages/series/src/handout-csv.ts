import type { Handout } from "./handout.ts";
import { pointsShare } from "./tournament-report.ts";

const COLUMNS =
  "rank,bot,elo,elo_low,elo_high,score,games,wins,draws,losses,forfeits,grade,grade_margin,note";
/** Excel takes a file for UTF-8 only if it starts with this mark. */
export const CSV_START = `\ufeff${COLUMNS}\r\n`;

/** A row for each bot. Those that were set aside come last, with only a name and a note. */
export function handoutCsv({ rows, excluded }: Handout): string {
  const ranked = rows.map((row, place) => {
    const { grade, faults } = row;
    const mark = grade && "value" in grade ? grade : undefined;
    const notes = [
      faults[0] && `Forfeits: ${faults[0].cause}`,
      grade && "cause" in grade && `Not graded: ${grade.cause}`,
    ];
    return [
      place + 1,
      textCell(row.name),
      ...[row.elo, ...row.eloInterval].map((elo) => Number(elo.toFixed(1))),
      pointsShare(row).toFixed(4),
      ...[row.games, row.wins, row.draws, row.losses, row.forfeits],
      mark?.value.toFixed(6),
      mark && (mark.margin ?? 0).toFixed(6),
      textCell(notes.filter(Boolean).join(" | ")),
    ];
  });
  const blanks = new Array<string>(COLUMNS.split(",").length - 3).fill("");
  const others = excluded.map(({ bot, cause }) => [
    "",
    textCell(bot),
    ...blanks,
    textCell(`Set aside: ${cause}`),
  ]);
  return CSV_START + [...ranked, ...others].map((cells) => `${cells.join(",")}\r\n`).join("");
}

/** An apostrophe keeps text from being a formula. In much of Europe, Excel also starts a cell after `;`. */
function textCell(text: string): string {
  const safe = text.replace(/(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "'");
  return safe && `"${safe.replaceAll('"', '""')}"`;
}
