// Plays the games that a tournament still lacks.
import { Standings } from "@ballpark/arena";
import type { Pair } from "@ballpark/core";
import type { Context, GameEntry } from "@ballpark/play";
import { ProgressMeter } from "@ballpark/play";
import { runSeries } from "./run-series.ts";
import type { GameResult, Series } from "./series.ts";
import { fixturesOf, isUsers, pairingsIn, tableNames } from "./series.ts";
import type { Kept } from "./tournament-files.ts";
import { keysOf } from "./tournament-files.ts";
import { leaders } from "./tournament-report.ts";
import type { Verdict } from "./trial.ts";
import { TRIAL_GAMES, trialOf, UNPLAYED } from "./trial.ts";

/** A trial that takes longer is likely to be waiting for a bot that hangs, so other work goes on beside it. */
const TRIAL_PATIENCE_MS = 1000;

export interface LeagueFiles {
  /** Throws if the code that plays this game has been edited. */
  readonly code: { check(game: number): void };
  readonly folder: ResultsFolder | undefined;
}

interface ResultsFolder {
  readonly trials: Map<string, Verdict>;
  read(): Promise<Iterable<Kept>>;
  take(): void;
  add(game: number, result: GameResult): void;
  release(): void;
}

export async function playLeague(
  context: Context,
  entry: GameEntry,
  table: Table,
  { code, folder }: LeagueFiles,
  jobs: number,
): Promise<void> {
  const { platform, notices } = context;
  const { series, games, counts } = table;
  const [keys, names, fixtureOf] = [keysOf(series), tableNames(series), fixturesOf(series)];
  const trials = folder?.trials ?? new Map<string, Verdict>();
  const verdictOf = (bot: number): Verdict | undefined => {
    // A trial must have games to save.
    const isTried = isUsers(series, bot) && games * (keys.length - 1) > TRIAL_GAMES;
    const verdict = trials.get(keys[bot] ?? "");
    return isTried ? verdict : (verdict ?? null);
  };
  const causeOf = (bot: number): string | undefined =>
    verdictOf(bot) ? `the bot ${names[bot]} ${verdictOf(bot)}` : undefined;

  const progress = new ProgressMeter(platform, table.total);
  const onResult = (result: GameResult, game: number): undefined => {
    code.check(game);
    if (!table.add(game, result)) return;
    folder?.add(game, result);
    progress.show(table.played, () => leaders(series, table.standings));
  };
  /** Settles the pairings in which both bots have their verdicts. */
  const playReady = (): Promise<void> => {
    const kept = counts.map((count, pairing) => {
      const { seats } = fixtureOf(pairing);
      if (seats.some((bot) => verdictOf(bot) === undefined)) return games;
      if (!seats.some(verdictOf)) return count;
      for (let meeting = count; meeting < games; meeting++) {
        const game = meeting * counts.length + pairing;
        const [one, two] = fixtureOf(game).seats;
        onResult(unplayed([causeOf(one), causeOf(two)]), game);
      }
      return games;
    });
    return runSeries(context, entry, series, { games, kept, jobs, onResult });
  };

  const running: Promise<unknown>[] = [];
  const untried = table
    .busyBots()
    .filter((bot) => verdictOf(bot) === undefined)
    .values();
  const beginTrials = async (): Promise<void> => {
    for (const bot of untried) {
      const trial = trialOf(context, entry, series, bot);
      running.push(trial.then((verdict) => trials.set(keys[bot] ?? "", verdict)));
      await new Promise<void>((resolve) => {
        const cancel = platform.time.after(TRIAL_PATIENCE_MS, resolve);
        void Promise.allSettled(running.slice(-1)).then(cancel).then(resolve);
      });
    }
  };

  folder?.take();
  try {
    await Promise.all(Array.from({ length: jobs }, beginTrials));
    await playReady();
    await Promise.all(running);
    await playReady();
  } finally {
    progress.clear();
    folder?.release();
  }
  for (const cause of keys.flatMap((_, bot) => causeOf(bot) ?? [])) notices.tell(cause);
}

function unplayed([one, two]: Pair<string | undefined>): GameResult {
  if (one && two)
    return { winner: "draw", length: 0, forfeit: { seat: "both", cause: `${one}; and ${two}` } };
  return {
    winner: one ? 2 : 1,
    length: 0,
    forfeit: { seat: one ? 1 : 2, cause: one ?? two ?? "" },
  };
}

/** The games so far, kept or new. */
export class Table {
  readonly series: Series;
  /** For each pairing. */
  readonly games: number;
  readonly standings: Standings;
  /** How many each pairing has. */
  readonly counts: number[];
  readonly total: number;
  played = 0;
  readonly #notices: Context["notices"];
  readonly #fixtureOf: ReturnType<typeof fixturesOf>;

  constructor({ notices }: Context, series: Series, games: number) {
    this.standings = new Standings(series.bots.length);
    this.counts = new Array<number>(pairingsIn(series)).fill(0);
    this.total = games * this.counts.length;
    this.#notices = notices;
    this.series = series;
    this.games = games;
    this.#fixtureOf = fixturesOf(series);
  }

  /** Counts a game if it is the one that its pairing needs next, and says whether it was. */
  add(game: number, { winner, forfeit, digest }: Omit<GameResult, "replay">): boolean {
    const pairing = game % this.counts.length;
    const count = this.counts[pairing] ?? 0;
    if (game >= this.total || game !== count * this.counts.length + pairing) return false;
    this.counts[pairing] = count + 1;
    this.played++;
    const { seats } = this.#fixtureOf(game);
    this.standings.add(seats, winner, forfeit?.seat, digest);
    // Each bot's first is enough to mend it by. With --out, every one is kept.
    if (forfeit && !forfeit.cause.includes(UNPLAYED)) {
      const culprits = forfeit.seat === "both" ? seats.toSorted() : seats[forfeit.seat - 1];
      this.#notices.tell(`game ${game + 1} is forfeited: ${forfeit.cause}`, `bot ${culprits}`);
    }
    return true;
  }

  /** The bots that have games left. */
  busyBots(): number[] {
    const seatsOf = (count: number, pairing: number): readonly number[] =>
      count < this.games ? this.#fixtureOf(pairing).seats : [];
    return [...new Set(this.counts.flatMap(seatsOf))];
  }
}
