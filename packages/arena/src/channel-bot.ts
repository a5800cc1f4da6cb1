import type { BotView, Winner } from "@ballpark/core";
import { SystemTime, type Time } from "@ballpark/rng-clock";
import type { OpenChannel } from "./channel.ts";
import { BotFault, type Contestant, type Opening } from "./contestant.ts";
import { Conversation, quoted } from "./conversation.ts";

/** Most languages keep what is printed to a pipe in a buffer, and such a program only seems to think. */
const FLUSH_ADVICE = " (does it flush its output?)";

/** How a {@link ChannelBot} is run. */
export interface ChannelBotOptions {
  /** A `SystemTime` by default. */
  readonly time?: Time | undefined;
  /** The limit for each answer; by default there is none. */
  readonly moveTimeMs?: number | undefined;
  /** What a game's first answer gets on top, for loading and for work between games; by default 10,000. */
  readonly startTimeMs?: number | undefined;
  /** A sentence to add to the fault when that time runs out. */
  readonly startAdvice?: string | undefined;
  /** A position in words, for errors. By default it is the state's JSON. */
  describe?(state: unknown): string;
  /** Whether its opponent may read its faults, which then tell neither its view nor its legal inputs. */
  readonly isSecret?: boolean | undefined;
  /** Is told every second of a long wait, as "the bot NAME, as player 1 at POSITION". */
  onSlow?(who: string): void;
}

/**
 * A program that plays by reading a line of JSON and, for `act`, answering with a line of text. It
 * lives for many games. After a fault it is ended, and started again for the next game.
 */
export class ChannelBot implements Contestant {
  readonly #name: string;
  readonly #options: ChannelBotOptions;
  readonly #conversation: Conversation;
  #loaded: Promise<void> = Promise.resolve();
  #isGreeted = false;
  #hasAnswered = false;

  constructor(name: string, open: OpenChannel, options: ChannelBotOptions = {}) {
    this.#name = name;
    this.#options = options;
    this.#conversation = new Conversation(open, options.time ?? new SystemTime(), options);
  }

  /** Whether it has ever answered an `act` with a legal input. */
  get hasAnswered(): boolean {
    return this.#hasAnswered;
  }

  /** Starts the program ahead of its first game, and waits for the answer to any {@link greeting}. */
  launch(): Promise<void> {
    const greeting = this.#conversation.launch() && this.greeting();
    if (!greeting) return this.#loaded;
    this.#isGreeted = true;
    this.#loaded = new Promise((resolve, reject) =>
      this.#conversation.ask(greeting, {
        isGreeting: true,
        onAnswer: () => resolve(),
        onFault: (cause) => reject(new Error(`the bot ${this.#name} ${cause}`)),
        onSlow: () => this.#options.onSlow?.(`the bot ${this.#name} to load`),
      }),
    );
    // If nobody waits for it, the next question gets the fault.
    this.#loaded.catch(() => {});
    return this.#loaded;
  }

  /** Sends `start`. */
  start({ game, seat, seed }: Opening): void {
    void this.launch();
    // Only an answer shows that a program is through with the last game.
    if (!this.#isGreeted) this.#conversation.allowStart();
    this.#conversation.tell({ type: "start", game, seat, seed });
  }

  /** Sends `act`, and waits for a legal answer. */
  act(view: BotView): Promise<string> {
    const { describe = JSON.stringify, onSlow, isSecret } = this.#options;
    const { state, seat } = view;
    const position = (): string => (isSecret ? "a secret position" : describe(state));
    void this.launch();
    const advice = (): string => (this.#isGreeted || this.#hasAnswered ? "" : FLUSH_ADVICE);
    return new Promise((resolve, reject) =>
      this.#conversation.ask(this.question(view), {
        advice,
        onAnswer: (line) => {
          resolve(this.answer(line, view));
          this.#hasAnswered = true;
        },
        onFault: (cause) => reject(new BotFault(this.#name, seat, position(), cause)),
        onSlow: () =>
          onSlow?.(`the bot ${this.#name}, as player ${seat} at ${position()}${advice()}`),
      }),
    );
  }

  /** Sends `end`. */
  end(winner: Winner): void {
    this.#conversation.tell({ type: "end", winner });
  }

  /** Ends the program. An answer that is still awaited never comes. */
  close(): Promise<void> {
    return this.#conversation.close();
  }

  /** A first message, for a kind of program that answers it once it is ready. */
  protected greeting(): object | undefined {
    return undefined;
  }

  /** The message that asks for an input. */
  protected question({ seat, state, legal }: BotView): object {
    return { type: "act", seat, state, legal };
  }

  /** The input that a line gives. Throws the cause if it gives none. */
  protected answer(line: string, { legal }: BotView): string {
    const input = legal.includes(line) ? line : line.trim();
    if (legal.includes(input)) return input;
    const choices = this.#options.isSecret ? "" : `. Legal: ${legal.join(" ")}`;
    throw new Error(`played ${quoted(line)}, which is not legal${choices}`);
  }
}
