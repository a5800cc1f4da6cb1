import { app, type Options, Run } from "@ballpark/cli/testing";
import type { Platform } from "@ballpark/platform";
import type { Terminal, TtyListener } from "../../src/node/terminal.ts";
import { Emulator, UNTOUCHED } from "../../src/testing/emulator.ts";

interface TerminalOptions extends Options {
  /** How late the terminal's answers come, as over a long link. `Infinity` for never. */
  readonly answerDelayMs?: number;
  readonly keysOnly?: boolean;
}

/** Options for a run whose subject is escape codes, modes or a slow link. */
export function onTerminal(options: TerminalOptions = {}): Options {
  return { ...options, kind: TerminalRun };
}

/** The app in memory, on the command's own `Terminal` and an emulator. */
class TerminalRun extends Run {
  override readonly screen: Emulator;
  /** Everything that the app has sent to the terminal. */
  output = "";
  /** What reached the terminal while the app was not listening, and a shell would get. */
  leftForShell = "";
  readonly #isKeysOnly: boolean | undefined;
  #listener: TtyListener | undefined;
  #isRaw = false;
  /** What a stalled link has yet to deliver. */
  #held: string | undefined;

  constructor(options: TerminalOptions) {
    super(options);
    const { kitty = false, answerDelayMs = 0 } = options;
    const answer = (text: string): void => {
      if (answerDelayMs === 0) setImmediate(() => this.send(text));
      else this.platform.time.after(answerDelayMs, () => this.send(text));
    };
    this.screen = new Emulator({ ...this.platform.screen.size, kitty, answer });
    this.#isKeysOnly = options.keysOnly;
  }

  /** Whether anything that the app switched on is still on. */
  override get isOpen(): boolean {
    return this.#isRaw || JSON.stringify(this.screen.modes) !== JSON.stringify(UNTOUCHED);
  }

  override send(text: string): void {
    if (this.#isRaw) this.guarded(() => this.#listener?.onData(new TextEncoder().encode(text)));
    else this.leftForShell += text;
  }

  override resize(width: number, height: number): void {
    this.screen.resize(width, height);
    this.platform.screen.size = { width, height };
    this.guarded(() => this.#listener?.onResize());
  }

  /** Stops taking output, as a stalled link does. Returns a function that goes on. */
  stall(): () => void {
    this.#held = "";
    return () => {
      const held = this.#held ?? "";
      this.#held = undefined;
      this.#write(held);
    };
  }

  protected override print(text: string): void {
    this.#write(text.replaceAll("\n", "\r\n"));
  }

  protected override screenOn(clock: Pick<Platform, "time" | "soon">): Terminal {
    const run = this;
    const tty = {
      isKeysOnly: this.#isKeysOnly,
      get size() {
        return run.platform.screen.size;
      },
      get isDrained() {
        return !run.#held;
      },
      open(listener: TtyListener) {
        run.#listener = listener;
      },
      setRaw(isRaw: boolean) {
        run.#isRaw = isRaw;
      },
      write: (output: string | Uint8Array) => this.#write(Buffer.from(output).toString()),
    };
    // The bundle's own, since cells are only understood by the copy of the renderer that drew them.
    const terminal = new app.Terminal(tty, clock);
    this.platform.onExit(() => terminal.rescue(), "first");
    return terminal;
  }

  #write(text: string): void {
    if (this.#held !== undefined) {
      this.#held += text;
      return;
    }
    this.screen.write(text);
    this.output += text;
    this.changed();
    setImmediate(() => this.guarded(() => this.#listener?.onDrain()));
  }
}
