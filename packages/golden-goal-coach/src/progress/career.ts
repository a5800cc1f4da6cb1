// What the stored games say of how a player is getting on.
import type { ReplaySummary, Seat } from "@ballpark/core";
import { Match, ofSeat, otherSeat, parseReplay } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import type { Context } from "@ballpark/play";
import { counts, HUMAN, type Tag } from "@ballpark/play/match";
import { checkLines, identityOf, loadSummary } from "@ballpark/play/replays";
import { analysing, playedOut, type Work } from "../review/analysis.ts";

const LADDER = ["easy", "medium", "hard", "perfect"] as const;
export const GAMES_PLOTTED = 100;
/** No person plays this long, and reading such a file would keep keys waiting. */
const MOST_STEPS = 10_000;
/** In these, not every choice was the player's own. */
const HELPED: readonly string[] = ["coached", "taken-over"] satisfies Tag[];

type Result = "won" | "lost" | "drawn";

export interface Rung extends Record<Result, number> {
  readonly bot: string;
  /** Games that do not count for the records. */
  uncounted: number;
}

/** A finished game between the person at this keyboard and a bot or a friend elsewhere. */
export interface OwnGame {
  readonly path: string;
  readonly identity: string;
  readonly started: string;
  readonly seat: Seat;
  readonly opponent: string;
  readonly result: Result;
  readonly isCounted: boolean;
  readonly isPlotted: boolean;
  /** Once it has been worked out. */
  accuracy?: number | null;
}

/** What has been read, by path. A finished game's file never changes, so a second reading need not open it. */
export type KnownGames = Map<string, OwnGame | null>;

type Sources = Pick<Context, "platform" | "library">;

/** It fills up as {@link Career.read} goes on. */
export class Career {
  readonly ladder: readonly Rung[] = LADDER.map((bot) => ({
    bot,
    won: 0,
    lost: 0,
    drawn: 0,
    uncounted: 0,
  }));
  /** Of the latest games, the oldest first. */
  readonly accuracies: number[] = [];
  /** Whether the ladder is whole. The accuracies come after it. */
  hasLadder = false;
  readonly #unreadable = new Set<string>();
  readonly #sources: Sources;
  readonly #known: KnownGames;

  constructor(sources: Sources, known: KnownGames = new Map()) {
    this.#sources = sources;
    this.#known = known;
  }

  /** The weakest bot that is yet to be beaten. */
  get next(): Rung | undefined {
    return this.ladder.find(({ won }) => won === 0);
  }

  /** How many files could not be read. The records say what is wrong with them. */
  get unreadable(): number {
    return this.#unreadable.size;
  }

  /** It counts its way in files, and does one at a time. */
  *read(): Work<void> {
    const latest: OwnGame[] = [];
    const now = new Date(this.#sources.platform.date()).toISOString();
    // A time that is yet to come was set by a wrong clock, and must not keep its game the latest.
    const order = ({ started }: OwnGame): string => `${Number(started <= now)}${started}`;
    const keepLatest = (): void =>
      void latest.sort((a, b) => (order(a) < order(b) ? 1 : -1)).splice(GAMES_PLOTTED);
    const counted = new Set<string>();
    let files = 0;
    for (const { path, status } of this.#sources.platform.store.eachGame()) {
      try {
        const game = status === "finished" ? this.#gameAt(path) : null;
        if (game && !counted.has(game.identity)) {
          this.#climb(game);
          counted.add(game.identity);
          if (game.isPlotted && latest.push(game) > 2 * GAMES_PLOTTED) keepLatest();
        }
      } catch {
        this.#unreadable.add(path);
      }
      yield ++files;
    }
    this.hasLadder = true;
    keepLatest();
    for (const game of latest) {
      try {
        if (game.accuracy === undefined) game.accuracy = yield* this.#accuracyOf(game, files);
        if (game.accuracy !== null) this.accuracies.unshift(game.accuracy);
      } catch {
        this.#unreadable.add(game.path);
      }
      yield files;
    }
  }

  #gameAt(path: string): OwnGame | null {
    let game = this.#known.get(path);
    if (game === undefined) {
      game = ownGameOf(loadSummary(this.#sources, path), path);
      this.#known.set(path, game);
    }
    return game;
  }

  #climb({ opponent, result, path, isCounted }: OwnGame): void {
    const rung = this.ladder.find(({ bot }) => bot === opponent);
    if (!rung) return;
    // Only the ends of each file have been read, and a bot is beaten only by a game that is whole.
    if (isCounted && result === "won" && rung.won === 0)
      checkLines(this.#sources.platform.store, path);
    rung[isCounted ? result : "uncounted"]++;
  }

  *#accuracyOf({ path, seat }: OwnGame, files: number): Work<number | null> {
    const { config, seed, moves } = parseReplay(this.#sources.platform.store.readReplay(path));
    const match = new Match(goldenGoal, goldenGoal.parseConfig(config), seed);
    const work = analysing(playedOut(match, moves), 0);
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return ofSeat(next.value.sides, seat).accuracy;
      yield files;
    }
  }
}

function ownGameOf(summary: ReplaySummary, path: string): OwnGame | null {
  const { game, players, tags, started, end } = summary;
  if (game !== goldenGoal.id) return null;
  if (!end) throw new Error(`${path} is cut short`);
  const [seat, second] = ([1, 2] as const).filter((each) => ofSeat(players, each).who === HUMAN);
  if (!seat || second) return null;
  return {
    path,
    identity: identityOf(summary),
    started,
    seat,
    opponent: ofSeat(players, otherSeat(seat)).who,
    result: end.winner === "draw" ? "drawn" : end.winner === seat ? "won" : "lost",
    isCounted: counts(tags),
    isPlotted: end.steps <= MOST_STEPS && !tags.some((tag) => HELPED.includes(tag)),
  };
}
