import { freshSeed, UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { plural } from "@ballpark/play";
import { playedAlone } from "@ballpark/play/match";
import { countPlayers } from "@ballpark/plugin/host";
import type { Submission } from "./entries.ts";
import { admit, entriesOf, excludedLines } from "./entries.ts";
import type { Outcome } from "./handout.ts";
import type { LeagueFiles } from "./league.ts";
import { playLeague, Table } from "./league.ts";
import type { SeriesFlags } from "./plan.ts";
import { rulesOf } from "./plan.ts";
import type { Series } from "./series.ts";
import { checkStarts } from "./start-check.ts";
import type { Terms } from "./tournament-files.ts";
import { idsOf } from "./tournament-files.ts";
import { tournamentJson, tournamentLines } from "./tournament-report.ts";

/**
 * A block must be worth starting two processes for, and a long run must have enough to share out.
 * So they grow. A real-time game has thousands of steps.
 */
const BLOCKS = { turns: { block: 100, blockGrowth: 200 }, realTime: { block: 4, blockGrowth: 4 } };

export interface TournamentFlags extends SeriesFlags {
  readonly out?: string;
}

/** The files of a tournament: the code that plays, and the folder of `--out`. */
export interface TournamentDisk {
  /** Nothing if the path is not a folder of bots. */
  submissionsIn(path: string): Submission[] | undefined;
  readTerms(folder: string): Terms | undefined;
  open(
    series: Series,
    kept: Terms | undefined,
  ): LeagueFiles & { handOut?(outcome: Outcome, jobs: number): Promise<void> };
}

export async function tournament(
  context: Context,
  entry: GameEntry,
  names: readonly string[],
  flags: TournamentFlags,
  disk: TournamentDisk,
): Promise<void> {
  const { platform, notices } = context;
  const { out, games = 100, moveTime = 1000, jobs = platform.processes?.cores ?? 1 } = flags;
  const entries = entriesOf(context, entry, names, disk.submissionsIn);
  const terms = out === undefined ? undefined : disk.readTerms(out);
  const rules = rulesOf(context, entry, flags, flags.seed ?? terms?.seed ?? freshSeed(platform));
  if (countPlayers(entry, rules.configs[0]) === 1)
    throw new UsageError(playedAlone(entry, rules.configs[0]));
  const plan = {
    ...rules,
    ...(!rules.block && BLOCKS[entry.game.realTime ? "realTime" : "turns"]),
    moveTimeMs: moveTime,
    isPaired: true,
    hasForfeits: true,
    isRecorded: out !== undefined,
  };
  const { bots, excluded } = await admit(context, entry, entries, plan, jobs);
  const series: Series = { ...plan, bots, ids: idsOf({ bots }, terms) };
  const files = disk.open(series, terms);

  const table = new Table(context, series, games);
  for (const result of (await files.folder?.read()) ?? []) table.add(result.game - 1, result);
  if (table.played > 0)
    notices.tell(`${table.played} of ${table.total} games are in ${out} already.`);

  if (table.played < table.total) {
    const unchecked = table.busyBots().filter((bot) => !series.bots[bot]?.isSubmitted);
    const problems = await checkStarts(context, entry, series, unchecked, jobs);
    for (const problem of problems.values()) notices.tell(problem);
    if (problems.size > 0)
      throw new Error(`${plural(problems.size, "bot")} cannot start, so no game was played.`);
  }
  await playLeague(context, entry, table, files, jobs);
  if (flags.json)
    platform.printer.json({ ...tournamentJson(entry, series, table.standings), excluded });
  else
    platform.printer.lines([
      ...tournamentLines(entry, series, table.standings, games, platform.printer.width()),
      ...excludedLines(excluded, platform.printer.width()),
    ]);
  await files.handOut?.({ series, standings: table.standings, games, excluded }, jobs);
}
