import { createRequire } from "node:module";
import { constants } from "node:os";
import type { ExitCause, Platform, StopSignal } from "@ballpark/platform/platform.ts";
import { Printer } from "@ballpark/platform/printer.ts";
import type { MemoryOptions, MemoryPlatform } from "@ballpark/platform/testing/memory-platform.ts";
import { Emulator } from "@ballpark/ui/testing/emulator.ts";
import { type Condition, TestTerminal } from "@ballpark/ui/testing/test-terminal.ts";
import { inject } from "vitest";
import type { App } from "../app.ts";
import { STEP_MS, settle, step } from "./steps.ts";

declare module "vitest" {
  interface ProvidedContext {
    bundle: string;
  }
}

const app: typeof import("./bundled.ts") & { APP: App } = createRequire(import.meta.url)(
  inject("bundle"),
);

export interface Options extends MemoryOptions {
  readonly width?: number;
  readonly height?: number;
  /** Whether the terminal speaks the kitty keyboard protocol. */
  readonly kitty?: boolean;
  /** How late the terminal's answers come, as over a long link. `Infinity` for never. */
  readonly answerDelayMs?: number;
  /** Whether input and output are pipes, so that no screen can be shown. */
  readonly piped?: boolean;
  /** Whether it runs as in a page, and how that is played. */
  readonly page?: "keyboard" | "touch";
  /** How much manual time a wait may take. */
  readonly patienceMs?: number;
}

/** A line of `--json`. */
export interface JsonLine {
  readonly [field: string]: unknown;
  readonly events: readonly { readonly type: string; readonly [field: string]: unknown }[];
}

/** The whole app, from its command line on, in memory. Time passes only while a test waits. */
export class Run extends TestTerminal {
  readonly screen: Emulator;
  readonly platform: MemoryPlatform;
  /** The lines that were printed outside a screen. They show on the terminal too. */
  stdout = "";
  stderr = "";
  /** What reached the terminal while the app was not listening, and a shell would get. */
  leftForShell = "";
  readonly #patienceMs: number;
  readonly #printer: Printer;
  /** What a stalled link has yet to deliver. */
  #held: string | undefined;

  constructor(args: readonly string[], options: Options = {}) {
    super();
    const { width = 80, height = 24, kitty = false, answerDelayMs = 0, piped = false } = options;
    this.platform = new app.MemoryPlatform(options);
    this.#patienceMs = options.patienceMs ?? 120_000;
    const { tty, time, lines } = this.platform;
    const answer = (text: string): void => {
      if (answerDelayMs === 0) setImmediate(() => this.send(text));
      else time.after(answerDelayMs, () => this.send(text));
    };
    this.screen = new Emulator({ width, height, kitty, answer });
    tty.size = { width, height };
    tty.isTouched = options.page === "touch";
    tty.whyNoScreen = piped ? "input is not a terminal" : undefined;
    lines.isTyped = !piped;
    tty.written.listen((text) => this.#write(text));
    const printTo = (stream: "stdout" | "stderr") => (text: string) => {
      if (this.status !== undefined) return;
      this[stream] += text;
      if (!piped) this.#write(text.replaceAll("\n", "\r\n"));
    };
    this.#printer = new Printer(printTo("stdout"), printTo("stderr"));
    this.#launch(args, options);
  }

  /** Every line of standard output. It throws if one is not JSON. */
  get json(): JsonLine[] {
    return linesOf(this.stdout).map((line) => JSON.parse(line));
  }

  get errors(): string[] {
    return linesOf(this.stderr);
  }

  /** Types on a screen, all in one read. Wait for the screen first. */
  send(text: string): void {
    const { tty } = this.platform;
    if (tty.isRaw) this.#guarded(() => tty.listener?.onData(new TextEncoder().encode(text)));
    else this.leftForShell += text;
  }

  /** Types lines in plain play. */
  type(...lines: readonly string[]): void {
    this.platform.lines.type(...lines);
  }

  /** Types the last lines of plain play, ends the input, and waits for the program to end. */
  async finish(input = ""): Promise<this> {
    if (input) this.type(...input.replace(/\n$/, "").split("\n"));
    this.platform.lines.close();
    await this.exit();
    return this;
  }

  resize(width: number, height: number): void {
    this.screen.resize(width, height);
    this.platform.tty.size = { width, height };
    this.#guarded(() => this.platform.tty.listener?.onResize());
  }

  signal(signal: StopSignal): void {
    this.platform.stop({ signal });
  }

  /** Stops taking output, as a stalled link does. Returns a function that goes on. */
  stall(): () => void {
    this.#held = "";
    return () => {
      const held = this.#held ?? "";
      this.#held = undefined;
      this.platform.tty.isDrained = true;
      this.#write(held);
    };
  }

  /** Lets time pass, for this run and for all that share its time. */
  async pass(ms: number): Promise<void> {
    const { time } = this.platform;
    const end = time.now() + ms;
    await settle();
    while (time.now() < end) await step(time, Math.min(STEP_MS, end - time.now()));
  }

  /** Ends the program at once. */
  close(): void {
    this.platform.exit();
  }

  protected async until(condition: Condition): Promise<unknown> {
    const { time } = this.platform;
    const deadline = time.now() + this.#patienceMs;
    for (await settle(); ; await step(time)) {
      const result = this.check(condition);
      if (result) return result;
      if (this.status !== undefined || time.now() >= deadline)
        throw new Error(this.describe(condition));
    }
  }

  protected override describe(condition: Condition): string {
    const printed = this.platform.tty.whyNoScreen ? this.stdout + this.stderr : "";
    return super.describe(condition).trimEnd() + (printed && `\n${printed}`);
  }

  /** Stands for `main.ts`, and for what Node does for a process. */
  #launch(args: readonly string[], { page }: Options): void {
    const { platform } = this;
    const { time } = platform;
    platform.onExit(() => queueMicrotask(() => this.#end(platform.ending ?? {})));
    const own: Platform = {
      ...platform,
      ...(page && { page: { chooseFile: async () => undefined, isHidden: () => false } }),
      printer: this.#printer,
      time: {
        now: () => time.now(),
        after: (ms, work) => time.after(ms, () => this.#guarded(work)),
      },
      soon: (work) => void setImmediate(() => this.#guarded(work)),
      date: () => platform.date(),
      onStop: (listener) => platform.onStop(listener),
      onExit: (listener, order) => platform.onExit(listener, order),
    };
    app
      .createProgram(app.APP, this.#printer, async () => own)
      .parseAsync(args, { from: "user" })
      .then(
        () => platform.tty.isRaw || platform.exit(),
        (error) => platform.exit({ error }),
      );
  }

  /** A program that has ended does nothing more, and an error that nothing catches stops it. */
  #guarded(work: () => void): void {
    try {
      if (!this.platform.ending) work();
    } catch (error) {
      this.platform.stop({ error });
    }
  }

  #write(text: string): void {
    const { tty } = this.platform;
    if (this.#held === undefined) {
      this.show(text);
      setImmediate(() => this.#guarded(() => tty.listener?.onDrain()));
    } else {
      this.#held += text;
      tty.isDrained = false;
    }
  }

  #end(ending: ExitCause): void {
    if (ending.signal) {
      this.status = 128 + constants.signals[ending.signal];
    } else if ("error" in ending) {
      this.#printer.warn(`ballpark: ${app.messageOf(ending.error)}`);
      this.status = ending.error instanceof app.UsageError ? 2 : 1;
    } else {
      this.status = 0;
    }
  }
}

function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}
