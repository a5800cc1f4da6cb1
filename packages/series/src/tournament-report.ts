import type { Pairing, Standing, Standings } from "@ballpark/arena";
import { scoreOf } from "@ballpark/arena";
import type { GameEntry } from "@ballpark/play";
import { columns, numbered, plural, rounded, share, signed } from "@ballpark/play";
import type { Series } from "./series.ts";
import { tableNames } from "./series.ts";
import { repeatsLine } from "./simulation-report.ts";

export function tournamentJson(entry: GameEntry, series: Series, standings: Standings): object {
  const names = numbered(series.bots.map(({ name, who }) => name ?? who));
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

export function tournamentLines(
  { title }: GameEntry,
  series: Series,
  standings: Standings,
  games: number,
): string[] {
  const [names, table, pairings] = [tableNames(series), standings.table(), standings.pairings()];
  const label = ({ bot }: Standing, place: number): string => `${place + 1}. ${names[bot]}`;
  const ranking = table.map((row, place) => [
    label(row, place),
    signed(row.elo, 0),
    row.eloInterval.map((elo) => signed(elo, 0)).join(" to "),
    share(pointsShare(row)),
    ...[row.wins, row.draws, row.losses, row.forfeits].map(String),
  ]);
  const crossTable = table.map((row, place) => [
    label(row, place),
    ...table.map((other) => recordAgainst(pairings, row.bot, other.bot)),
  ]);
  const repeats = pairings.reduce((sum, pairing) => sum + pairing.repeats, 0);
  const warning = repeatsLine(series, repeats, games * pairings.length);
  return [
    `${title}: ${plural(table.length, "bot")}, ${plural(games, "game")} a pairing, seed ${series.seed}`,
    "",
    ...columns([
      ["Bot", "Elo", "95% interval", "Score", "Won", "Drawn", "Lost", "Forfeits"],
      ...ranking,
    ]),
    "",
    ...columns([["Won-drawn-lost", ...table.map((_, place) => `v ${place + 1}.`)], ...crossTable]),
    ...(warning ? ["", warning] : []),
  ];
}

/** The table so far, in one line. */
export function leaders(series: Series, standings: Standings): string {
  const names = tableNames(series);
  const entries = standings.table().map(({ bot, elo }) => `${names[bot]} ${signed(elo, 0)}`);
  return entries.join(", ");
}

function pointsShare({ wins, draws, games }: Standing): number {
  return (wins + draws / 2) / games;
}

function recordAgainst(pairings: readonly Pairing[], bot: number, other: number): string {
  const pairing = pairings.find(({ bots }) => bots.includes(bot) && bots.includes(other));
  if (!pairing || bot === other) return "";
  const { bots, games, wins, draws } = pairing;
  const won = wins[bots[0] === bot ? 0 : 1];
  return `${won}-${draws}-${games - won - draws}`;
}
