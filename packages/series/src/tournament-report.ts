import type { Standing, Standings } from "@ballpark/arena";
import { scoreOf } from "@ballpark/arena";
import { printable, textWidth } from "@ballpark/ascii-renderer";
import type { GameEntry } from "@ballpark/play";
import { columns, plural, rounded, rowsOf, share, signed, wrapped } from "@ballpark/play";
import type { Series } from "./series.ts";
import { tableNames } from "./series.ts";
import { repeatsLine } from "./simulation-report.ts";
import { keysOf } from "./tournament-files.ts";

/** The room that a place and a name deserve before any figure. */
const LABEL_ROOM = 14;
/** The columns of the ranking, for ever narrower terminals. */
const FIGURES_KEPT = [[0, 1, 2, 3, 4, 5, 6], [0, 1, 2, 6], [0, 2, 6], [0]];

type Results = Pick<Standing, "games" | "wins" | "draws">;
/** Each bot's results against each other, both in the order of the table. */
export type Records = (Results | undefined)[][];

export function tournamentJson(entry: GameEntry, series: Series, standings: Standings): object {
  const names = keysOf(series);
  const tenths = (elo: number): number => Number(elo.toFixed(1));
  return {
    standings: standings.table().map(({ bot, elo, eloInterval, ...counts }) => ({
      bot: names[bot],
      ...counts,
      elo: tenths(elo),
      eloInterval: eloInterval.map(tenths),
    })),
    pairings: standings.pairings().map(({ bots, games, wins, draws, forfeits, repeats, tally }) => {
      // The tally lacks the games that both forfeited.
      const score = (wins[0] + draws / 2) / games;
      const [low, high] = scoreOf(tally).interval;
      return {
        bots: bots.map((bot) => names[bot]),
        games,
        wins,
        draws,
        forfeits,
        score: rounded(score),
        scoreInterval: [Math.min(low, score), high].map(rounded),
        repeats,
      };
    }),
    game: entry.game.id,
    seed: series.seed,
  };
}

/** `width` is that of the terminal, if there is one. */
export function tournamentLines(
  { title }: GameEntry,
  series: Series,
  standings: Standings,
  games: number,
  width = Infinity,
): string[] {
  const [names, table, pairings] = [tableNames(series), standings.table(), standings.pairings()];
  const labels = table.map(({ bot }, place) => `${place + 1}. ${names[bot]}`);
  const repeats = pairings.reduce((sum, pairing) => sum + pairing.repeats, 0);
  const warning = repeatsLine(series, repeats, games * pairings.length);
  const prose = (text: string): string[] => (fits([text], width) ? [text] : wrapped(text, width));
  return [
    ...prose(
      `${title}: ${plural(table.length, "bot")}, ${plural(games, "game")} a pairing, seed ${series.seed}`,
    ),
    "",
    ...rankingLines(labels, table, width),
    "",
    ...crossTableLines(labels, recordsOf(standings), width),
    ...(warning ? ["", ...prose(warning)] : []),
  ];
}

function fits(lines: readonly string[], width: number): boolean {
  return lines.every((line) => textWidth(line) <= width);
}

/** Names stay whole, on more lines if need be. Figures go only when names would have too little room. */
function rankingLines(labels: string[], table: readonly Standing[], width: number): string[] {
  const figures = [
    ["Elo", "95% interval", "Score", "Won", "Drawn", "Lost", "Forfeits"],
    ...table.map((row) => [
      signed(row.elo, 0),
      row.eloInterval.map((elo) => signed(elo, 0)).join(" to "),
      share(pointsShare(row)),
      ...[row.wins, row.draws, row.losses, row.forfeits].map(String),
    ]),
  ];
  const needed = Math.min(LABEL_ROOM, Math.max(...labels.map(textWidth)));
  let [rows, room] = [figures, width];
  for (const kept of FIGURES_KEPT) {
    rows = figures.map((row) => row.filter((_, column) => kept.includes(column)));
    room = width - Math.max(...columns(rows.map((row) => ["", ...row])).map(textWidth));
    if (room >= needed) break;
  }
  return columns(
    ["Bot", ...labels].flatMap((label, index) => {
      const place = /^\d+\. /.exec(label)?.[0] ?? "";
      const [first, ...rest] = fits([label], room)
        ? [label.slice(place.length)]
        : wrapped(label.slice(place.length), room - place.length);
      const indent = " ".repeat(place.length);
      return [[place + first, ...(rows[index] ?? [])], ...rest.map((line) => [indent + line])];
    }),
  );
}

/** Places tell the rows apart, so names may be cut. If that is not enough, it gives scores, in several blocks. */
function crossTableLines(labels: string[], records: Records, width: number): string[] {
  const whole = (names: string[]): string[] =>
    columns([
      ["Won-drawn-lost", ...names.map((_, place) => `v ${place + 1}.`)],
      ...records.map((row, place) => [
        names[place] ?? "",
        ...row.map((record) => (record ? recordInWords(record) : "")),
      ]),
    ]);
  const short = labels.map((label) => printable(label, Math.min(LABEL_ROOM, width >> 1), "..."));
  const fitting = [labels, short].map(whole).find((lines) => fits(lines, width));
  if (fitting) return fitting;
  const firsts = ["Score, % v", ...short];
  const room = width - Math.max(...firsts.map(textWidth)) - 2;
  const widest = Math.max(3, `${labels.length}.`.length);
  return rowsOf([...labels.keys()], () => widest, 2, room).flatMap((others, block) => {
    const rows = [
      others.map((other) => `${other + 1}.`),
      ...records.map((row) => others.map((other) => (row[other] ? percentOf(row[other]) : ""))),
    ];
    const lines = columns(rows.map((row, index) => [firsts[index] ?? "", ...row]));
    return block > 0 ? ["", ...lines] : lines;
  });
}

/** The table so far, in one line. */
export function leaders(series: Series, standings: Standings): string {
  const names = tableNames(series);
  const entries = standings.table().map(({ bot, elo }) => `${names[bot]} ${signed(elo, 0)}`);
  return entries.join(", ");
}

export function pointsShare({ wins, draws, games }: Results): number {
  return (wins + draws / 2) / games;
}

export function percentOf(results: Results): string {
  return (100 * pointsShare(results)).toFixed(0);
}

export function recordInWords({ wins, draws, games }: Results): string {
  return `${wins}-${draws}-${games - wins - draws}`;
}

export function recordsOf(standings: Standings): Records {
  const order = standings.table().map(({ bot }) => bot);
  const records = new Map<string, Results>();
  for (const { bots, games, wins, draws } of standings.pairings()) {
    records.set(`${bots[0]} ${bots[1]}`, { games, draws, wins: wins[0] });
    records.set(`${bots[1]} ${bots[0]}`, { games, draws, wins: wins[1] });
  }
  return order.map((bot) => order.map((other) => records.get(`${bot} ${other}`)));
}
