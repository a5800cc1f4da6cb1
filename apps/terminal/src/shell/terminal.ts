import { EventEmitter } from "node:events";
import { writeSync } from "node:fs";
import { KeyDecoder, type TerminalEvent, TerminalModes } from "@ballpark/terminal-io";
import { ENDING_SIGNALS } from "../cli/signals.ts";
import { windowSize } from "./require-terminal.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Events {
  input: [events: TerminalEvent[]];
  /** The window has a new size, or the program is back from the background: draw it all again. */
  reset: [cause: "resize" | "resume"];
  /** Everything written has been sent. */
  drain: [];
  hangup: [];
}

/** How long to wait for a terminal's last answers. */
const ANSWER_WAIT_MS = 400;
const SEQUENCE_STARTS = "[O]P_^X\\";

/** The process's terminal. While a screen is up, standard input is read here and nowhere else. */
export class Terminal extends EventEmitter<Events> {
  readonly modes: TerminalModes = new TerminalModes((text) => this.write(text));
  readonly #decoder = new KeyDecoder();
  #flushTimer: NodeJS.Timeout | undefined;
  #state: "shell" | "ours" | "leaving" | "exiting" = "shell";
  #givenBack = Promise.resolve();
  #isClosed = false;
  #endedInEscape = false;

  get size(): Size {
    return windowSize();
  }

  /** Whether a frame would go out now, and not queue behind others. */
  get isReady(): boolean {
    return this.#state === "ours" && process.stdout.writableLength === 0;
  }

  open(): void {
    const { stdin, stdout } = process;
    stdin.on("data", (bytes: Buffer) => this.#read(bytes));
    for (const event of ["end", "error"]) stdin.on(event, () => this.emit("hangup"));
    stdout.on("error", () => this.emit("hangup"));
    stdout.on("resize", () => this.emit("reset", "resize"));
    process.prependListener("exit", () => this.#rescue());
    if (process.platform !== "win32") {
      process.on("SIGTSTP", () => void this.suspend());
      process.on("SIGCONT", () => this.#resume());
    }
    this.#take();
  }

  write(text: string): void {
    if (this.#state === "exiting") writeSync(1, text);
    else process.stdout.write(text, () => this.emit("drain"));
  }

  /** Gives the terminal back as it was, for good. It waits as long as a stalled link needs. */
  close(): Promise<void> {
    this.#isClosed = true;
    if (this.#state === "ours") this.#givenBack = this.#giveBack();
    return this.#givenBack;
  }

  /** Does what Ctrl+Z does outside raw mode. */
  async suspend(): Promise<void> {
    if (process.platform === "win32" || this.#state !== "ours") return;
    this.emit("reset", "resume");
    this.#givenBack = this.#giveBack();
    await this.#givenBack;
    if (this.#isClosed) return;
    // A stopped process runs no handlers, so `kill %1` only works with the signals' defaults.
    withDefaultActions(["SIGTSTP", ...ENDING_SIGNALS], () => {
      // The whole process group, or `npm start` would keep the shell waiting.
      process.kill(0, "SIGTSTP");
      // Execution goes on here after `fg`, or at once where there is no job control.
      this.#resume();
    });
  }

  #take(): void {
    // The shell may have reset the terminal behind Node's back, and Node skips a repeated setting.
    process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    setBlocking(false);
    this.#state = "ours";
    this.modes.enter();
  }

  async #giveBack(): Promise<void> {
    this.#state = "leaving";
    this.modes.leave({ willWait: true });
    await this.#until("drain", () => process.stdout.writableLength === 0);
    await this.#until("input", () => this.modes.settled, ANSWER_WAIT_MS);
    setBlocking(true);
    process.stdin.setRawMode(false);
    this.#state = "shell";
  }

  #resume(): void {
    if (this.#isClosed || this.#state === "leaving") return;
    this.#take();
    // A stopped process is not told of a resize.
    process.emit("SIGWINCH", "SIGWINCH");
    this.emit("reset", "resume");
  }

  #read(bytes: Buffer): void {
    // Alt and a key come in one read, so an escape that ended the last read was the Escape key,
    // unless a sequence goes on here.
    const wasEscapeKey =
      this.#endedInEscape && !SEQUENCE_STARTS.includes(String.fromCharCode(bytes[0] ?? 0));
    this.#endedInEscape = bytes.at(-1) === 0x1b;
    this.#receive([...(wasEscapeKey ? this.#decoder.flush() : []), ...this.#decoder.decode(bytes)]);
  }

  #receive(events: TerminalEvent[]): void {
    clearTimeout(this.#flushTimer);
    const patience = this.#decoder.patienceMs;
    if (patience)
      this.#flushTimer = setTimeout(() => this.#receive(this.#decoder.flush()), patience);
    for (const event of events) this.modes.observe(event);
    this.emit("input", this.#state === "ours" ? events : []);
  }

  #until(event: "drain" | "input", isDone: () => boolean, limitMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.off(event, check);
        resolve();
      };
      const check = (): void => (isDone() ? finish() : undefined);
      const timer = limitMs === undefined ? undefined : setTimeout(finish, limitMs);
      this.on(event, check);
      check();
    });
  }

  /** The last resort, for a `process.exit` from anywhere. Node itself ends raw mode. */
  #rescue(): void {
    this.#state = "exiting";
    try {
      this.modes.leave();
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  }
}

/**
 * Node blocks on writes to a terminal, so a slow link would stop the game. It has no public
 * switch for that. Windows consoles are local and keep the default.
 */
function setBlocking(blocking: boolean): void {
  if (process.platform === "win32") return;
  const stdout = process.stdout as { _handle?: { setBlocking?: (on: boolean) => void } };
  stdout._handle?.setBlocking?.(blocking);
}

function withDefaultActions(signals: readonly NodeJS.Signals[], run: () => void): void {
  const saved = signals.map((signal) => [signal, process.listeners(signal)] as const);
  for (const signal of signals) process.removeAllListeners(signal);
  run();
  for (const [signal, handlers] of saved) {
    for (const handler of handlers) process.on(signal, handler);
  }
}
