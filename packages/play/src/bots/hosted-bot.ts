import type { ChannelBotOptions, OpenChannel } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { BotView } from "@ballpark/core";
import type { Random, RandomState } from "@ballpark/rng-clock";
import type { Processes } from "../platform/processes.ts";
import { openWorker } from "./open-worker.ts";

/** Where a worker finds a bot: in a module of its own, or by its name in a game's. */
export interface BotSource {
  readonly path: string;
  readonly name?: string;
}

export interface HostedQuestion extends Omit<BotView, "random"> {
  readonly type: "act";
  readonly random: RandomState;
  /** Whether it is another stream than this seat had last time. A bot may keep its plans by it. */
  readonly isNewStream: boolean;
}

export type HostedAnswer = readonly [input: string, random: RandomState];

/** A JavaScript bot in a process of its own. It draws from its stream just as it would in this one. */
export class HostedBot extends ChannelBot {
  readonly #source: BotSource;
  readonly #streams = new Map<number, Random>();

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
    const isNewStream = this.#streams.get(seat) !== random;
    this.#streams.set(seat, random);
    return { type: "act", state, seat, legal, random: random.save(), isNewStream };
  }

  protected override answer(line: string, view: BotView): string {
    const [input, random]: HostedAnswer = JSON.parse(line);
    view.random.goTo(random);
    return super.answer(input, view);
  }
}
