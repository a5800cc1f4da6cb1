import type { Contestant, Fixture } from "@ballpark/arena";
import { ChannelBot, playMatch } from "@ballpark/arena";
import type { Bot, Pair } from "@ballpark/core";
import { Match, playOut, Recorder } from "@ballpark/core";
import type { Context } from "../context.ts";
import { messageOf } from "../errors.ts";
import type { GameEntry } from "../games/entry.ts";
import { contestantFor } from "../match/choose-players.ts";
import { MACHINE, namesOf, playersOf } from "../match/participants.ts";
import { seatIsEmpty } from "../match/source.ts";
import type { Platform } from "../platform/platform.ts";
import { breathe } from "../platform/platform.ts";
import type { Batch, GameResult, Lane, Recording, Series } from "./series.ts";
import { fixturesOf } from "./series.ts";

/** A lane whose games are played in this process, with every user's bot in another. */
export async function openLocalLane(
  context: Context,
  entry: GameEntry,
  series: Series,
): Promise<LocalLane> {
  const { bots, moveTimeMs, hasForfeits } = series;
  const contestants: Contestant[] = [];
  for (const named of bots) {
    const contestant = await contestantFor(context, entry, named, moveTimeMs);
    if (contestant instanceof ChannelBot && !hasForfeits) await contestant.launch();
    contestants.push(contestant);
  }
  return new LocalLane(context.platform, entry, series, contestants);
}

export class LocalLane implements Lane {
  /** The number of the game being played. */
  game = 0;
  readonly #platform: Platform;
  readonly #entry: GameEntry;
  readonly #series: Series;
  readonly #fixtureOf: (game: number) => Fixture;
  readonly #contestants: readonly Contestant[];
  #isClosed = false;

  constructor(
    platform: Platform,
    entry: GameEntry,
    series: Series,
    contestants: readonly Contestant[],
  ) {
    const act = (): never => {
      throw seatIsEmpty(entry);
    };
    this.#platform = platform;
    this.#entry = entry;
    this.#series = series;
    this.#fixtureOf = fixturesOf(series);
    this.#contestants = contestants.length === 1 ? [...contestants, { act }] : contestants;
  }

  async play(first: number, count: number): Promise<Batch> {
    const results: GameResult[] = [];
    await breathe(this.#platform);
    try {
      for (this.game = first; results.length < count && !this.#isClosed; this.game++) {
        const result = this.#playOne(this.#fixtureOf(this.game));
        results.push(result instanceof Promise ? await result : result);
      }
    } catch (error) {
      return { results, failure: { game: this.game, cause: messageOf(error) } };
    }
    return { results };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#contestants.map((contestant) => contestant.close?.()));
  }

  #playOne({ seats, round, seed }: Fixture): GameResult | Promise<GameResult> {
    const { game } = this.#entry;
    const { configs, maxSteps, bots, isRecorded, hasForfeits } = this.#series;
    const match = new Match(game, configs[round % 2] as object, seed);
    const recording = isRecorded ? this.#record(match, seats) : undefined;
    let calls = 0;
    match.watch({ onStep: ({ call }) => call && calls++ });
    const resultOf = (forfeit?: GameResult["forfeit"]): GameResult => ({
      winner: match.winner ?? "draw",
      length: match.steps - calls,
      points: bots.length === 1 ? game.score?.(match.state)[0] : undefined,
      isCutOff: (!forfeit && game.winner(match.state) === null) || undefined,
      forfeit,
      replay: recording?.(),
    });

    const one = this.#contestants[seats[0]] as Contestant;
    const two = this.#contestants[seats[1]] as Contestant;
    if (one instanceof ChannelBot || two instanceof ChannelBot)
      return playMatch(match, [one, two], { maxSteps }).then(({ fault }) => {
        if (fault && !hasForfeits) throw fault;
        return resultOf(fault && { seat: fault.seat, cause: fault.message });
      });
    // These answer at once, and a promise for each step would cost more than the step.
    if (playOut(match, [one.act as Bot, two.act as Bot], { maxSteps }) === null) match.callDraw();
    return resultOf();
  }

  #record(match: Match, [first, second]: Pair<number>): () => Recording {
    const { bots } = this.#series;
    const seated = [bots[first] ?? MACHINE, bots[second] ?? MACHINE] as const;
    const lines: string[] = [];
    let limit: string | undefined;
    new Recorder(match, (line) => lines.push(line), {
      players: playersOf(seated, namesOf(seated, { name: "", name2: "" })),
      started: new Date(this.#platform.date()).toISOString(),
      onLimit(reached) {
        limit = reached;
      },
    });
    return () => ({ text: lines.join(""), limit });
  }
}
