import type { Time } from "@ballpark/rng-clock";
import type { Channel, OpenChannel } from "./channel.ts";
import { MoveClock } from "./move-clock.ts";

/** One line that is waited for. */
export interface Question {
  /** Whether it only asks if the program has loaded. */
  readonly isGreeting?: boolean;
  /** What to add if the answer does not come in time. */
  advice?(): string;
  /** May throw the cause of a fault. */
  onAnswer(line: string): void;
  onFault(cause: string): void;
  onSlow(): void;
}

export interface Limits {
  readonly moveTimeMs?: number | undefined;
  readonly startTimeMs?: number | undefined;
  readonly startAdvice?: string | undefined;
}

/** A line as an error shows it. */
export function quoted(line: string): string {
  return `'${line.length > 60 ? `${line.slice(0, 57)}...` : line}'`;
}

/** Questions to a program and its answers, in order and against the clock. A fault ends the program. */
export class Conversation {
  readonly #open: OpenChannel;
  readonly #moveTimeMs: number;
  readonly #startTimeMs: number | undefined;
  readonly #startAdvice: string;
  readonly #clock: MoveClock;
  readonly #allowance: StartUpAllowance;
  #channel: Channel | undefined;
  #isStarting = false;
  #questions: Question[] = [];
  /** A fault that came while nothing was asked. The next question gets it. */
  #untoldFault: string | undefined;

  constructor(open: OpenChannel, time: Time, limits: Limits) {
    const { moveTimeMs = Infinity, startTimeMs, startAdvice } = limits;
    this.#open = open;
    this.#moveTimeMs = moveTimeMs;
    this.#startTimeMs = startTimeMs;
    this.#startAdvice = startAdvice ? `. ${startAdvice}` : "";
    this.#allowance = new StartUpAllowance(startTimeMs);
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

  /** Gives the next answer the allowance of a start, as the program may have other work to do first. */
  allowStart(): void {
    this.#isStarting = true;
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
    else await channel?.close(this.#allowance.finishMs);
  }

  get #allowedMs(): number {
    if (this.#moveTimeMs === Infinity && this.#questions[0]?.isGreeting)
      return this.#startTimeMs ?? Infinity;
    return this.#moveTimeMs + (this.#isStarting ? this.#allowance.ms : 0);
  }

  #startClock(): void {
    this.#clock.start(this.#allowedMs);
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
    const [question] = this.#questions;
    const cause = question?.isGreeting
      ? `is still loading after ${this.#allowedMs / 1000} s`
      : `gave no answer in ${this.#moveTimeMs} ms${extra}`;
    const advice = this.#isStarting ? this.#startAdvice : "";
    if (this.#isStarting) this.#allowance.timedOut();
    this.#fail(`${cause}${question?.advice?.() ?? ""}${advice}`);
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

const USUAL_MS = 10_000;
const SHORT_MS = 1000;
const FULL_EVERY = 10;

/** The time that a program gets for what is not a move: loading, work between games, and finishing. */
class StartUpAllowance {
  readonly #givenMs: number | undefined;
  #slowestMs: number | undefined;
  #timeouts = 0;

  constructor(givenMs: number | undefined) {
    this.#givenMs = givenMs;
  }

  /** Nothing tells a slow start from a hang, so a program that has only ever timed out mostly gets less. */
  get ms(): number {
    const fullMs = this.#givenMs ?? USUAL_MS;
    const isSilent = this.#slowestMs === undefined && this.#timeouts % FULL_EVERY !== 0;
    return isSilent ? Math.min(fullMs, SHORT_MS) : fullMs;
  }

  /** Many programs never notice the end of their input, so by default it goes by what this one has needed. */
  get finishMs(): number {
    return this.#givenMs ?? SHORT_MS + 2 * (this.#slowestMs ?? 0);
  }

  answered(afterMs: number): void {
    this.#slowestMs = Math.max(this.#slowestMs ?? 0, afterMs);
  }

  timedOut(): void {
    this.#timeouts++;
  }
}
