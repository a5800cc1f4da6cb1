import { freshSeed, UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { ProgressMeter } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";
import { findBot, playedAlone } from "@ballpark/play/match";
import { countPlayers } from "@ballpark/plugin/host";
import type { SeriesFlags } from "./plan.ts";
import { rulesOf } from "./plan.ts";
import { runSeries } from "./run-series.ts";
import type { GameResult, Recording, Series } from "./series.ts";
import { simulationJson, simulationLines } from "./simulation-report.ts";
import { Tally } from "./tally.ts";

export interface SimulateFlags extends SeriesFlags {
  readonly p1: string;
  readonly p2?: string;
  readonly record?: string;
  readonly sprt?: boolean;
  readonly elo?: number;
}

export async function simulate(
  context: Context,
  entry: GameEntry,
  flags: SimulateFlags,
  save?: (replay: Recording, game: number) => void,
): Promise<void> {
  const { platform } = context;
  const elo = flags.elo ?? (flags.sprt ? 10 : undefined);
  const { games = elo ? 1_000_000 : 1000, seed = freshSeed(platform) } = flags;
  const rules = rulesOf(context, entry, flags, seed);
  const bots = botsOf(context, entry, rules.configs[0], flags);
  if (elo && bots.length === 1)
    throw new UsageError(`${playedAlone(entry, rules.configs[0])} The test needs two.`);
  const series: Series = {
    ...rules,
    bots,
    moveTimeMs: flags.moveTime,
    hasForfeits: false,
    isPaired: elo !== undefined,
    isRecorded: save !== undefined,
  };
  const { jobs = platform.processes?.cores ?? 1 } = flags;
  if (flags.jobs && jobs > 1 && !series.block && bots.some(({ kind }) => kind !== "ours"))
    context.notices.tell(
      "a bot of yours may learn, so one copy of it plays every game. With --block 100, the jobs share them.",
    );

  const tally = new Tally(elo);
  const progress = new ProgressMeter(platform, games);
  const onResult = (result: GameResult, game: number): boolean => {
    tally.add(result);
    if (result.replay) save?.(result.replay, game);
    progress.show(game + 1, bots.length > 1 ? tally.standing : undefined);
    return tally.isDecided;
  };
  await runSeries(context, entry, series, { games, jobs, onResult }).finally(() =>
    progress.clear(),
  );
  if (flags.json) platform.printer.json(simulationJson(entry, series, tally.summary()));
  else platform.printer.lines(simulationLines(entry, series, tally.summary()));
}

function botsOf(
  { platform, notices }: Context,
  entry: GameEntry,
  config: object,
  { p1, p2 }: SimulateFlags,
): NamedBot[] {
  const first = findBot(platform, entry, p1);
  if (countPlayers(entry, config) === 2) {
    if (p2 !== undefined) return [first, findBot(platform, entry, p2)];
    throw new UsageError(`${entry.title} is for two, so it needs --p2 <bot> too.`);
  }
  if (p2 !== undefined) notices.tell(playedAlone(entry, config));
  return [first];
}
