import { roundRobin, Standings } from "@ballpark/arena";
import type { Context } from "@ballpark/play/context.ts";
import { UsageError } from "@ballpark/play/errors.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { findBot } from "@ballpark/play/match/choose-players.ts";
import { playedAlone } from "@ballpark/play/match/setup.ts";
import { freshSeed } from "@ballpark/play/platform/platform.ts";
import { Progress } from "@ballpark/play/platform/progress.ts";
import type { SeriesFlags } from "@ballpark/play/series/plan.ts";
import { rulesOf } from "@ballpark/play/series/plan.ts";
import { runSeries } from "@ballpark/play/series/run-series.ts";
import type { GameResult, Series } from "@ballpark/play/series/series.ts";
import {
  leaders,
  tournamentJson,
  tournamentLines,
} from "@ballpark/play/series/tournament-report.ts";
import { countPlayers } from "@ballpark/plugin";
import { TournamentFolder } from "./tournament-folder.ts";

export interface TournamentFlags extends SeriesFlags {
  readonly out?: string;
}

export async function tournament(
  context: Context,
  entry: GameEntry,
  names: readonly string[],
  flags: TournamentFlags,
): Promise<void> {
  const { platform, notices } = context;
  const { games = 100, moveTime = 1000, jobs = platform.processes?.cores ?? 1 } = flags;
  if (names.length < 2) throw new UsageError("a tournament needs at least two bots.");
  const bots = names.map((name) => findBot(platform, entry, name));
  const folder = flags.out === undefined ? undefined : new TournamentFolder(notices, flags.out);
  const rules = rulesOf(context, entry, flags, flags.seed ?? folder?.seed ?? freshSeed(platform));
  if (countPlayers(entry, rules.configs[0]) === 1) throw new UsageError(playedAlone(entry));
  const series: Series = {
    ...{ ...rules, bots, moveTimeMs: moveTime },
    ...{ isPaired: true, hasForfeits: true, isRecorded: folder !== undefined },
  };

  const total = (games * bots.length * (bots.length - 1)) / 2;
  const fixtureOf = roundRobin(bots.length, series.seed);
  const standings = new Standings(bots.length);
  let played = 0;
  const count = ({ winner, forfeit }: Pick<GameResult, "winner" | "forfeit">): void => {
    const { seats } = fixtureOf(played++);
    standings.add(seats, winner, forfeit?.seat);
    // Each bot's first is enough to mend it by. With --out, every one is kept.
    if (forfeit)
      notices.tell(
        `game ${played} is forfeited: ${forfeit.cause}`,
        `bot ${seats[forfeit.seat - 1]}`,
      );
  };
  for await (const result of folder?.open(entry, series) ?? []) if (played < total) count(result);
  if (played > 0) notices.tell(`${played} of ${total} games are in ${flags.out} already.`);

  const progress = new Progress(platform, total);
  const onResult = (result: GameResult, game: number): undefined => {
    folder?.add(entry, series, fixtureOf(game), game, result);
    count(result);
    progress.show(played, () => leaders(series, standings));
  };
  await runSeries(context, entry, series, { from: played, to: total, jobs, onResult }).finally(() =>
    progress.clear(),
  );
  if (flags.json) platform.printer.json(tournamentJson(entry, series, standings));
  else platform.printer.lines(tournamentLines(entry, series, standings, games));
}
