import type { Time } from "@ballpark/rng-clock";
import type { Channel, OpenChannel } from "./channel.ts";
import { MoveClock } from "./move-clock.ts";
import { StartUpAllowance } from "./start-up.ts";

/** One line that is waited for. */
export interface Question {
  /** What to add if the answer does not come in time. */
  advice?(): string;
  /** May throw the cause of a fault. */
  onAnswer(line: string): void;
  onFault(cause: string): void;
  onSlow(): void;
}

/** A line as an error shows it. */
export function quoted(line: string): string {
  return `'${line.length > 60 ? `${line.slice(0, 57)}...` : line}'`;
}

/** Questions to a program and its answers, in order and against the clock. A fault ends the program. */
export class Conversation {
  readonly #open: OpenChannel;
  readonly #moveTimeMs: number;
  readonly #clock: MoveClock;
  readonly #allowance = new StartUpAllowance();
  #channel: Channel | undefined;
  #isStarting = false;
  #questions: Question[] = [];
  /** A fault that came while nothing was asked. The next question gets it. */
  #untoldFault: string | undefined;

  constructor(open: OpenChannel, time: Time, moveTimeMs: number) {
    this.#open = open;
    this.#moveTimeMs = moveTimeMs;
    this.#clock = new MoveClock({
      time,
      beatMs: moveTimeMs === Infinity ? 250 : Math.max(5, Math.min(50, moveTimeMs / 8)),
      starvedMs: () => this.#channel?.starvedMs?.() ?? 0,
      onTimeout: () => this.#timeOut(),
      onSlow: () => this.#questions[0]?.onSlow(),
    });
  }

  /** Starts the program, unless it runs or has a fault to answer for. Returns whether it did. */
  launch(): boolean {
    if (this.#channel || this.#untoldFault !== undefined) return false;
    this.#isStarting = true;
    this.#channel = this.#open({
      onLine: (line) => this.#hear(line),
      onClose: (cause) => this.#fail(cause),
    });
    return true;
  }

  tell(message: object): void {
    this.#channel?.send(JSON.stringify(message));
  }

  ask(message: object, question: Question): void {
    this.#questions.push(question);
    if (this.#untoldFault !== undefined) {
      this.#fail(this.#untoldFault);
      return;
    }
    if (this.#questions.length === 1) this.#startClock();
    this.tell(message);
  }

  async close(): Promise<void> {
    const channel = this.#channel;
    const isThinking = this.#questions.length > 0;
    this.#channel = undefined;
    this.#questions = [];
    this.#clock.close();
    if (isThinking) channel?.kill();
    else await channel?.close();
  }

  #startClock(): void {
    this.#clock.start(this.#moveTimeMs + (this.#isStarting ? this.#allowance.ms : 0));
  }

  #hear(line: string): void {
    if (!this.#channel) return;
    const question = this.#questions[0];
    try {
      if (!question)
        throw new Error(`printed ${quoted(line)} unasked. Logs belong on standard error`);
      question.onAnswer(line);
    } catch (error) {
      this.#fail((error as Error).message);
      return;
    }
    this.#questions.shift();
    if (this.#isStarting) this.#allowance.answered(this.#clock.waitedMs);
    this.#isStarting = false;
    if (this.#questions.length > 0) this.#startClock();
    else this.#clock.stop();
  }

  #timeOut(): void {
    const extra = this.#isStarting
      ? `, even with ${this.#allowance.ms / 1000} s more to start`
      : "";
    if (this.#isStarting) this.#allowance.timedOut();
    this.#fail(
      `gave no answer in ${this.#moveTimeMs} ms${extra}${this.#questions[0]?.advice?.() ?? ""}`,
    );
  }

  #fail(cause: string): void {
    const questions = this.#questions;
    this.#channel?.kill();
    this.#channel = undefined;
    this.#questions = [];
    this.#clock.close();
    this.#untoldFault = questions.length > 0 ? undefined : cause;
    for (const question of questions) question.onFault(cause);
  }
}
