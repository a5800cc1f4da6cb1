// The side of a worker that plays games of a series.
import { BotFault } from "@ballpark/arena";
import type { BotView } from "@ballpark/core";
import { otherSeat } from "@ballpark/core";
import type { Service } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { describeState } from "@ballpark/play";
import type { Graded } from "./grades.ts";
import { gradeHere } from "./grades.ts";
import type { StartBot } from "./local-runner.ts";
import { botStarter, LocalRunner } from "./local-runner.ts";
import type { Batch, Deal, Series } from "./series.ts";
import { isUsers, playsBesideBots } from "./series.ts";

export type Request =
  { readonly series: Series; readonly grade?: number } | { readonly deal: Deal };

/** Is told of each call into a user's bot, so that it can name one that does not return. */
export interface HangWatch {
  enter(bot: number, game: number): void;
  leave(): void;
}

export class SeriesService implements Service<Request> {
  readonly #context: Context;
  readonly #watchFor: (series: Series) => HangWatch;
  #runner: LocalRunner | undefined;
  #entry: GameEntry | undefined;
  /** The user's bot that ran last in this process, and its question, unless it was loading. */
  #who: string | undefined;
  #view: BotView | undefined;

  constructor(context: Context, watchFor: (series: Series) => HangWatch) {
    this.#context = context;
    this.#watchFor = watchFor;
  }

  async answer(request: Request): Promise<Batch | Graded | undefined> {
    if ("deal" in request) return this.#runner?.play(request.deal);
    const { series } = request;
    const { platform, library } = this.#context;
    const entry = await library.open(series.game);
    if (request.grade !== undefined) return gradeHere(this.#context, entry, series, request.grade);
    this.#entry = entry;
    const startBot = playsBesideBots(series)
      ? this.#loader(entry, series)
      : botStarter(this.#context, entry, series);
    this.#runner = new LocalRunner(platform, entry, series, startBot);
    return { results: [] };
  }

  lastWords(fault: string, path: string | undefined): Batch | undefined {
    const [who, view] = [path ?? this.#who, this.#view];
    if (!who || !this.#entry || !this.#runner) return undefined;
    let cause = `the bot ${who} ${fault}`;
    // The last question may have been the other bot's, and hold its secrets.
    if (view && (who === this.#who || !this.#entry.game.view)) {
      const seat = who === this.#who ? view.seat : otherSeat(view.seat);
      cause = new BotFault(who, seat, describeState(this.#entry, view.state), fault).message;
    }
    return { results: [], failure: { game: this.#runner.game, cause } };
  }

  async close(): Promise<void> {
    await this.#runner?.close();
  }

  /** Loads the bots into this process. */
  #loader(entry: GameEntry, series: Series): StartBot {
    const platform = { ...this.#context.platform, processes: undefined };
    const load = botStarter({ ...this.#context, platform }, entry, series);
    const watch = this.#watchFor(series);
    return async (bot, game) => {
      if (!isUsers(series, bot)) return load(bot, game);
      const who = series.bots[bot]?.who;
      this.#who = who;
      watch.enter(bot, game);
      const { act } = await load(bot, game).finally(watch.leave);
      return {
        act: (view) => {
          this.#who = who;
          this.#view = view;
          watch.enter(bot, this.#runner?.game ?? game);
          const input = act(view);
          watch.leave();
          return input;
        },
      };
    };
  }
}
