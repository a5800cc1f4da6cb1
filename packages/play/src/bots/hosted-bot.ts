// A JavaScript bot in a worker: the side that asks, and the side that answers.
import type { ChannelBotOptions } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { Bot, BotView, Seat } from "@ballpark/core";
import type { Modules, Processes, Service } from "@ballpark/platform";
import type { RandomState } from "@ballpark/rng-clock";
import { Random } from "@ballpark/rng-clock";
import type { BotSource } from "./load-bot.ts";
import { loadBot } from "./load-bot.ts";

type Question = readonly [
  state: unknown,
  seat: Seat,
  legal: readonly string[],
  /** Left out while the worker's copy of the stream is the one that has moved last. */
  place?: RandomState,
  /** Whether it is another stream than this seat had last time. A bot may keep its plans by it. */
  isNewStream?: boolean,
];

type Answer = readonly [input: string, place: RandomState];

/** It draws from its stream just as it would in this process. */
export class HostedBot extends ChannelBot {
  readonly #source: BotSource;
  readonly #streams = new Map<number, { readonly random: Random; place: RandomState }>();

  constructor(processes: Processes, source: BotSource, options: ChannelBotOptions) {
    super(source.name ?? source.path, (listener) => processes.worker("bot", listener), options);
    this.#source = source;
  }

  // A module is not told where a game starts or ends, so its worker is not woken for that.
  override start(): void {
    void this.launch();
  }

  override end(): void {}

  protected override greeting(): BotSource {
    this.#streams.clear();
    return this.#source;
  }

  protected override question({ state, seat, legal, random }: BotView): Question {
    const known = this.#streams.get(seat);
    const place = random.save();
    const isNewStream = known?.random !== random;
    if (!isNewStream && known.place.every((word, at) => word === place[at]))
      return [state, seat, legal];
    this.#streams.set(seat, { random, place });
    return [state, seat, legal, place, isNewStream];
  }

  protected override answer(line: string, view: BotView): string {
    const [input, place]: Answer = JSON.parse(line);
    const known = this.#streams.get(view.seat);
    view.random.goTo(place);
    if (known?.random === view.random) known.place = place;
    return super.answer(input, view);
  }
}

export function botService(modules: Modules): Service<BotSource | Question> {
  const streams = new Map<number, Random>();
  let bot: Bot;
  return {
    async answer(request): Promise<Answer | "ready"> {
      if ("path" in request) {
        bot = await loadBot(modules, request);
        return "ready";
      }
      const [state, seat, legal, place, isNewStream] = request;
      const random = (!isNewStream && streams.get(seat)) || new Random("");
      streams.set(seat, random);
      if (place) random.goTo(place);
      return [bot({ state, seat, legal, random }), random.save()];
    },
  };
}
