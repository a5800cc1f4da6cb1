import type { Pairing, Standing, Standings } from "@ballpark/arena";
import { scoreOf } from "@ballpark/arena";
import { shortNameOf } from "../bots/bot-names.ts";
import { columns } from "../columns.ts";
import { plural, rounded, share, signed } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Series } from "./series.ts";

export function tournamentJson(entry: GameEntry, series: Series, standings: Standings): object {
  const names = numbered(series.bots.map(({ who }) => who));
  const tenths = (elo: number): number => Number(elo.toFixed(1));
  return {
    standings: standings.table().map(({ bot, elo, eloInterval, ...counts }) => ({
      ...{ bot: names[bot], ...counts },
      ...{ elo: tenths(elo), eloInterval: eloInterval.map(tenths) },
    })),
    pairings: standings.pairings().map(({ bots, wins, draws, forfeits, tally }) => {
      const { score, interval } = scoreOf(tally);
      return {
        bots: bots.map((bot) => names[bot]),
        ...{ games: wins[0] + wins[1] + draws, wins, draws, forfeits },
        ...{ score: rounded(score), scoreInterval: interval.map(rounded) },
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
  const [names, table, pairings] = [shortNames(series), standings.table(), standings.pairings()];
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
  return [
    `${title}: ${plural(table.length, "bot")}, ${plural(games, "game")} a pairing, seed ${series.seed}`,
    "",
    ...columns([
      ["Bot", "Elo", "95% interval", "Score", "Won", "Drawn", "Lost", "Forfeits"],
      ...ranking,
    ]),
    "",
    ...columns([["Won-drawn-lost", ...table.map((_, place) => `v ${place + 1}.`)], ...crossTable]),
  ];
}

/** The table so far, in one line. */
export function leaders(series: Series, standings: Standings): string {
  const names = shortNames(series);
  const entries = standings.table().map(({ bot, elo }) => `${names[bot]} ${signed(elo, 0)}`);
  return entries.join(", ");
}

function pointsShare({ wins, draws, games }: Standing): number {
  return (wins + draws / 2) / games;
}

function recordAgainst(pairings: readonly Pairing[], bot: number, other: number): string {
  const pairing = pairings.find(({ bots }) => bots.includes(bot) && bots.includes(other));
  if (!pairing || bot === other) return "";
  const [won, lost] = pairing.bots[0] === bot ? pairing.wins : pairing.wins.toReversed();
  return `${won}-${pairing.draws}-${lost}`;
}

/** A bot has its full name only where the short one would stand for two. */
function shortNames({ bots }: Series): string[] {
  const isClear = (who: string): boolean =>
    bots.every((other) => other.who === who || shortNameOf(other.who) !== shortNameOf(who));
  return numbered(bots.map(({ who }) => (isClear(who) ? shortNameOf(who) : who)));
}

/** The same bot may enter twice. */
function numbered(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const before = names.slice(0, index).filter((other) => other === name).length;
    return before > 0 ? `${name} #${before + 1}` : name;
  });
}
