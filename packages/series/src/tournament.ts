import { Standings } from "@ballpark/arena";
import { freshSeed, UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { ProgressMeter, plural } from "@ballpark/play";
import { playedAlone } from "@ballpark/play/match";
import { countPlayers } from "@ballpark/plugin/host";
import type { Submission } from "./entries.ts";
import { admit, entriesOf, excludedLines } from "./entries.ts";
import type { SeriesFlags } from "./plan.ts";
import { rulesOf } from "./plan.ts";
import { runSeries } from "./run-series.ts";
import type { GameResult, Series } from "./series.ts";
import { fixturesOf, pairingsIn } from "./series.ts";
import { checkStarts } from "./start-check.ts";
import type { Kept, Terms } from "./tournament-files.ts";
import { leaders, tournamentJson, tournamentLines } from "./tournament-report.ts";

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
  ): {
    /** Throws if the code that plays this game has been edited. */
    readonly code: { check(game: number): void };
    readonly folder: ResultsFolder | undefined;
  };
}

interface ResultsFolder {
  read(): Promise<Iterable<Kept>>;
  take(): void;
  add(game: number, result: GameResult): void;
  release(): void;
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
  const { series, excluded } = await admit(context, entry, entries, plan, jobs);
  const { code, folder } = disk.open(series, terms);

  const table = new Table(context, series, games);
  for (const result of (await folder?.read()) ?? []) table.add(result.game - 1, result);
  if (table.played > 0)
    notices.tell(`${table.played} of ${table.total} games are in ${out} already.`);

  if (table.played < table.total) {
    const unchecked = table.busyBots().filter((bot) => !series.bots[bot]?.isSubmitted);
    const problems = await checkStarts(context, entry, series, unchecked, jobs);
    for (const problem of problems.values()) notices.tell(problem);
    if (problems.size > 0)
      throw new Error(`${plural(problems.size, "bot")} cannot start, so no game was played.`);

    const progress = new ProgressMeter(platform, table.total);
    const onResult = (result: GameResult, game: number): undefined => {
      code.check(game);
      if (!table.add(game, result)) return;
      folder?.add(game, result);
      progress.show(table.played, () => leaders(series, table.standings));
    };
    folder?.take();
    try {
      await runSeries(context, entry, series, { games, kept: [...table.counts], jobs, onResult });
    } finally {
      progress.clear();
      folder?.release();
    }
  }
  if (flags.json)
    platform.printer.json({ ...tournamentJson(entry, series, table.standings), excluded });
  else
    platform.printer.lines([
      ...tournamentLines(entry, series, table.standings, games),
      ...excludedLines(excluded),
    ]);
}

/** The games so far, kept or new. */
class Table {
  readonly standings: Standings;
  /** How many each pairing has. */
  readonly counts: number[];
  readonly total: number;
  played = 0;
  readonly #notices: Context["notices"];
  readonly #games: number;
  readonly #fixtureOf: ReturnType<typeof fixturesOf>;

  constructor({ notices }: Context, series: Series, games: number) {
    this.standings = new Standings(series.bots.length);
    this.counts = new Array<number>(pairingsIn(series)).fill(0);
    this.total = games * this.counts.length;
    this.#notices = notices;
    this.#games = games;
    this.#fixtureOf = fixturesOf(series);
  }

  /** Counts a game if it is the one that its pairing needs next, and says whether it was. */
  add(game: number, { winner, forfeit, digest }: Omit<GameResult, "length">): boolean {
    const pairing = game % this.counts.length;
    const count = this.counts[pairing] ?? 0;
    if (game >= this.total || game !== count * this.counts.length + pairing) return false;
    this.counts[pairing] = count + 1;
    this.played++;
    const { seats } = this.#fixtureOf(game);
    this.standings.add(seats, winner, forfeit?.seat, digest);
    // Each bot's first is enough to mend it by. With --out, every one is kept.
    if (forfeit) {
      const culprits = forfeit.seat === "both" ? seats.toSorted() : seats[forfeit.seat - 1];
      this.#notices.tell(`game ${game + 1} is forfeited: ${forfeit.cause}`, `bot ${culprits}`);
    }
    return true;
  }

  /** The bots that have games left. */
  busyBots(): number[] {
    const seatsOf = (count: number, pairing: number): readonly number[] =>
      count < this.#games ? this.#fixtureOf(pairing).seats : [];
    return [...new Set(this.counts.flatMap(seatsOf))];
  }
}
