// A JavaScript bot in a worker: the side that asks, and the side that answers.
import type { ChannelBotOptions } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { Bot, BotView } from "@ballpark/core";
import type { Modules, Processes, Service } from "@ballpark/platform";
import type { RandomState } from "@ballpark/rng-clock";
import { Random } from "@ballpark/rng-clock";
import type { BotSource } from "./load-bot.ts";
import { loadBot } from "./load-bot.ts";

type Request =
  | { readonly type: "load"; readonly source: BotSource }
  | { readonly type: "start" | "end" }
  | Question;

interface Question extends Omit<BotView, "random"> {
  readonly type: "act";
  /** Left out while the worker's copy of the stream is the one that has moved last. */
  readonly random: RandomState | undefined;
  /** Whether it is another stream than this seat had last time. A bot may keep its plans by it. */
  readonly isNewStream: boolean;
}

type Answer = readonly [input: string, random: RandomState];

/** It draws from its stream just as it would in this process. */
export class HostedBot extends ChannelBot {
  readonly #source: BotSource;
  readonly #streams = new Map<number, { readonly random: Random; readonly place: string }>();

  constructor(processes: Processes, source: BotSource, options: ChannelBotOptions) {
    super(source.name ?? source.path, (listener) => processes.worker("bot", listener), options);
    this.#source = source;
  }

  protected override greeting(): object {
    this.#streams.clear();
    return { type: "load", source: this.#source };
  }

  protected override question({ state, seat, legal, random }: BotView): Question {
    const [known, place] = [this.#streams.get(seat), random.save()];
    const isNewStream = known?.random !== random;
    const hasMoved = isNewStream || known?.place !== `${place}`;
    this.#streams.set(seat, { random, place: `${place}` });
    return { type: "act", state, seat, legal, random: hasMoved ? place : undefined, isNewStream };
  }

  protected override answer(line: string, view: BotView): string {
    const [input, place]: Answer = JSON.parse(line);
    const { random, seat } = view;
    random.goTo(place);
    if (this.#streams.get(seat)?.random === random)
      this.#streams.set(seat, { random, place: `${place}` });
    return super.answer(input, view);
  }
}

export function botService(modules: Modules): Service<Request> {
  const streams = new Map<number, Random>();
  let bot: Bot;
  return {
    async answer(request): Promise<Answer | "ready" | undefined> {
      if (request.type === "load") {
        bot = await loadBot(modules, request.source);
        return "ready";
      }
      if (request.type !== "act") return undefined;
      const { state, seat, legal, isNewStream } = request;
      const random = (!isNewStream && streams.get(seat)) || new Random("");
      streams.set(seat, random);
      if (request.random) random.goTo(request.random);
      return [bot({ state, seat, legal, random }), random.save()];
    },
  };
}
