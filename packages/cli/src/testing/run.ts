import { createRequire } from "node:module";
import { constants } from "node:os";
import type { ExitCause, Platform, Screen, ScreenEvent, StopSignal } from "@ballpark/platform";
import { Printer } from "@ballpark/platform";
import type { MemoryOptions, MemoryPlatform } from "@ballpark/platform/testing";
import { InputDecoder } from "@ballpark/terminal-io";
import { CellView, type Condition, TestTerminal, type View } from "@ballpark/ui/testing";
import { inject } from "vitest";
import type { App } from "../app.ts";
import { STEP_MS, settle, step } from "./steps.ts";

declare module "vitest" {
  interface ProvidedContext {
    bundle: string;
  }
}

export const app: typeof import("./bundled.ts") & { APP: App } = createRequire(import.meta.url)(
  inject("bundle"),
);

export interface Options extends MemoryOptions {
  readonly width?: number;
  readonly height?: number;
  /** Whether the screen tells when a key is released, as under the kitty keyboard protocol. */
  readonly kitty?: boolean;
  /** Another kind of run, such as one on a terminal. */
  readonly kind?: typeof Run;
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
  readonly screen: View;
  readonly platform: MemoryPlatform;
  /** The lines that were printed outside a screen. They show in its place too. */
  stdout = "";
  stderr = "";
  readonly #options: Options;
  readonly #view: CellView;
  readonly #decoder = new InputDecoder();
  readonly #printer: Printer;

  constructor(options: Options) {
    super();
    const { width = 80, height = 24, kitty = false, piped = false } = options;
    this.#options = options;
    this.platform = new app.MemoryPlatform(options);
    const { screen, lines } = this.platform;
    screen.size = { width, height };
    screen.hasKeyReleases = kitty;
    screen.isTouched = options.page === "touch";
    screen.whyUnusable = piped ? "input is not a terminal" : undefined;
    lines.isTyped = !piped;
    this.#view = new CellView(screen);
    this.screen = this.#view;
    screen.shown.listen(() => this.changed());
    const printTo = (stream: "stdout" | "stderr") => (text: string) => {
      if (this.status !== undefined) return;
      this[stream] += text;
      this.print(text);
    };
    this.#printer = new Printer(printTo("stdout"), printTo("stderr"));
  }

  /** Whether the app has the screen. */
  get isOpen(): boolean {
    return this.platform.screen.listener !== undefined;
  }

  /** Every line of standard output. It throws if one is not JSON. */
  get json(): JsonLine[] {
    return linesOf(this.stdout).map((line) => JSON.parse(line));
  }

  get errors(): string[] {
    return linesOf(this.stderr);
  }

  /** Types on a screen, all at once, with keys written as a terminal sends them. Wait for the screen first. */
  send(text: string): void {
    const events = this.#decoder.decode(new TextEncoder().encode(text));
    this.emit(...([...events, ...this.#decoder.flush()] as ScreenEvent[]));
  }

  emit(...events: readonly ScreenEvent[]): void {
    this.guarded(() => this.platform.screen.listener?.onEvents(events));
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
    const { screen } = this.platform;
    screen.size = { width, height };
    this.guarded(() => screen.listener?.onChange("resize"));
  }

  signal(signal: StopSignal): void {
    this.platform.stop({ signal });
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
    const deadline = time.now() + (this.#options.patienceMs ?? 120_000);
    for (await settle(); ; await step(time)) {
      const result = this.check(condition);
      if (result) return result;
      if (this.status !== undefined || time.now() >= deadline)
        throw new Error(this.describe(condition));
    }
  }

  protected print(text: string): void {
    this.#view.printed += text;
    this.changed();
  }

  /** Makes the screen that the app is given. */
  protected screenOn(_: Pick<Platform, "time" | "soon">): Screen {
    return this.platform.screen;
  }

  /** Stands for `main.ts`, and for what Node does for a process. */
  launch(args: readonly string[]): void {
    const { page } = this.#options;
    const { platform } = this;
    const time: Platform["time"] = {
      now: () => platform.time.now(),
      after: (ms, work) => platform.time.after(ms, () => this.guarded(work)),
    };
    const soon = (work: () => void): void => void setImmediate(() => this.guarded(work));
    platform.onExit(() => queueMicrotask(() => this.#end(platform.ending ?? {})));
    const own: Platform = {
      ...platform,
      ...(page && { page: { chooseFile: async () => undefined, isHidden: () => false } }),
      printer: this.#printer,
      screen: this.screenOn({ time, soon }),
      time,
      soon,
      date: () => platform.date(),
      onStop: (listener) => platform.onStop(listener),
      onExit: (listener, order) => platform.onExit(listener, order),
    };
    app
      .createProgram(app.APP, this.#printer, async () => own)
      .parseAsync(args, { from: "user" })
      .then(
        () => this.isOpen || platform.exit(),
        (error) => platform.exit({ error }),
      );
  }

  /** A program that has ended does nothing more, and an error that nothing catches stops it. */
  protected guarded(work: () => void): void {
    try {
      if (!this.platform.ending) work();
    } catch (error) {
      this.platform.stop({ error });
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
