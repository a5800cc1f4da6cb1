import type { ChannelBotOptions, OpenChannel } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { BotView } from "@ballpark/core";
import type { Processes } from "@ballpark/platform/processes.ts";
import type { Random, RandomState } from "@ballpark/rng-clock";
import { openWorker } from "./open-worker.ts";

/** Where a worker finds a bot: in a module of its own, or by its name in a game's. */
export interface BotSource {
  readonly path: string;
  readonly name?: string;
  /** For what it draws from `Math.random` as it loads. */
  readonly seed?: string | undefined;
}

export interface HostedQuestion extends Omit<BotView, "random"> {
  readonly type: "act";
  /** Left out while the worker's copy of the stream is the one that has moved last. */
  readonly random: RandomState | undefined;
  /** Whether it is another stream than this seat had last time. A bot may keep its plans by it. */
  readonly isNewStream: boolean;
}

export type HostedAnswer = readonly [input: string, random: RandomState];

/** A JavaScript bot in a process of its own. It draws from its stream just as it would in this one. */
export class HostedBot extends ChannelBot {
  readonly #source: BotSource;
  readonly #streams = new Map<number, { readonly random: Random; readonly place: string }>();

  constructor(processes: Processes, source: BotSource, options: ChannelBotOptions) {
    const open: OpenChannel = ({ onLine, onClose }) =>
      openWorker(processes, { onLine, onFailure: ({ fault }) => onClose(fault) });
    super(source.name ?? source.path, open, options);
    this.#source = source;
  }

  protected override greeting(): object {
    this.#streams.clear();
    return { type: "bot", source: this.#source };
  }

  protected override question({ state, seat, legal, random }: BotView): HostedQuestion {
    const [known, place] = [this.#streams.get(seat), random.save()];
    const isNewStream = known?.random !== random;
    const hasMoved = isNewStream || known?.place !== `${place}`;
    this.#streams.set(seat, { random, place: `${place}` });
    return { type: "act", state, seat, legal, random: hasMoved ? place : undefined, isNewStream };
  }

  protected override answer(line: string, view: BotView): string {
    const [input, place]: HostedAnswer = JSON.parse(line);
    const { random, seat } = view;
    random.goTo(place);
    if (this.#streams.get(seat)?.random === random)
      this.#streams.set(seat, { random, place: `${place}` });
    return super.answer(input, view);
  }
}
