import type { Contestant, Fixture } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { Pair } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { messageOf, yieldToEvents } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";
import { contestantFor, seatIsEmpty } from "@ballpark/play/match";
import type { GameSetting } from "./play-game.ts";
import { playGame, rulesFor } from "./play-game.ts";
import type { Batch, Deal, GameResult, Runner, Series } from "./series.ts";
import { fixturesOf, loadingSeed, pairingsIn, tableNames } from "./series.ts";

/** Gives a new copy of a bot of the series, for the block that begins with this game. */
export type StartBot = (bot: number, game: number) => Promise<Contestant>;

/** Starts every user's bot in another process. */
export function botStarter(context: Context, entry: GameEntry, series: Series): StartBot {
  const { bots, moveTimeMs, startTimeMs } = series;
  const startAdvice = "If it needs longer to load, or between games, raise --start-time";
  const fixtureOf = fixturesOf(series);
  return (bot, game) => {
    const seed = loadingSeed(series, bot, fixtureOf(game));
    return contestantFor(context, entry, bots[bot] as NamedBot, {
      moveTimeMs,
      startTimeMs,
      startAdvice,
      seed,
    });
  };
}

/** Plays games in this process. It has only the two bots of one span at a time. */
export class LocalRunner implements Runner {
  /** The number of the game being played. */
  game = 0;
  readonly #platform: Platform;
  readonly #setting: GameSetting;
  readonly #startBot: StartBot;
  readonly #fixtureOf: (game: number) => Fixture;
  /** By their numbers in the series. */
  #copies: Contestant[] = [];
  #isClosed = false;

  constructor(platform: Platform, entry: GameEntry, series: Series, startBot: StartBot) {
    this.#platform = platform;
    const game = rulesFor(entry, series);
    this.#setting = { entry, series, game, names: tableNames(series), date: () => platform.date() };
    this.#startBot = startBot;
    this.#fixtureOf = fixturesOf(series);
  }

  async play({ first, count, isLast }: Deal): Promise<Batch> {
    const results: GameResult[] = [];
    const stride = pairingsIn(this.#setting.series);
    await yieldToEvents(this.#platform);
    try {
      this.game = first;
      if (this.#copies.length === 0) await this.#startCopies(this.#fixtureOf(first).seats);
      for (; results.length < count && !this.#isClosed; this.game += stride) {
        const fixture = this.#fixtureOf(this.game);
        const seated = [this.#copies[fixture.seats[0]], this.#copies[fixture.seats[1]]] as const;
        const result = playGame(this.#setting, fixture, seated as Pair<Contestant>);
        results.push(result instanceof Promise ? await result : result);
      }
    } catch (error) {
      return { results, failure: { game: this.game, cause: messageOf(error) } };
    }
    if (isLast) await this.#closeCopies();
    return { results };
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#closeCopies();
  }

  async #startCopies(seats: Pair<number>): Promise<void> {
    const { bots, hasForfeits } = this.#setting.series;
    const act = (): never => {
      throw seatIsEmpty(this.#setting.entry);
    };
    for (const bot of seats) {
      if (this.#isClosed) return;
      const copy = bots[bot] ? await this.#startBot(bot, this.game) : { act };
      this.#copies[bot] = copy;
      if (copy instanceof ChannelBot && !hasForfeits) await copy.launch();
    }
  }

  async #closeCopies(): Promise<void> {
    const copies = this.#copies;
    this.#copies = [];
    await Promise.all(copies.map((copy) => copy.close?.()));
  }
}
