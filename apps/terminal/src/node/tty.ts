import { writeSync } from "node:fs";
import type { Size } from "@ballpark/plugin";
import type { OwnKeys } from "@ballpark/terminal-io";
import { setBlocking } from "./blocking.ts";
import { ownProcess } from "./own-process.ts";
import type { Tty, TtyListener } from "./terminal.ts";
import { terminfoKeys } from "./terminfo.ts";
import { hasVtInput } from "./vt-input.ts";
import type { Watchdog } from "./watchdog/watchdog.ts";

const LATE_SIGNAL_MS = 500;

/** The process's terminal. */
export class NodeTty implements Tty {
  readonly suspend = process.platform === "win32" ? undefined : (): void => this.#suspend();
  readonly isKeysOnly = !hasVtInput(process.platform, process.versions.node);
  /** Set when the process is exiting, and only a synchronous write still goes out. */
  isExiting = false;
  readonly #watchdog: Watchdog;
  readonly #onHangUp: () => void;
  /** The signal that ends our own suspension comes after we have gone on, and must not pause play again. */
  #continuedUntil = 0;
  #listener: TtyListener | undefined;

  constructor(watchdog: Watchdog, onHangUp: () => void) {
    this.#watchdog = watchdog;
    this.#onHangUp = onHangUp;
  }

  get whyUnusable(): string | undefined {
    if (!process.stdin.isTTY) return "input is not a terminal";
    if (!process.stdout.isTTY) return "output is not a terminal";
    return process.env.TERM === "dumb" ? "TERM is dumb" : undefined;
  }

  get size(): Size {
    // A serial line or a bare pseudo-terminal reports 0 by 0, and a pipe nothing.
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  get isDrained(): boolean {
    return process.stdout.writableLength === 0;
  }

  ownKeys(): OwnKeys {
    return terminfoKeys(process.env);
  }

  open(listener: TtyListener): void {
    const { stdin, stdout } = process;
    this.#listener = listener;
    stdin.on("data", this.receive);
    for (const event of ["end", "error"]) stdin.on(event, this.#onHangUp);
    stdout.on("error", this.#onHangUp);
    stdout.on("resize", () => listener.onResize());
    if (this.suspend) {
      process.on("SIGTSTP", () => listener.onSuspend());
      process.on("SIGCONT", () => performance.now() > this.#continuedUntil && this.#continue());
    }
    // Frames make little garbage, but V8 would keep growing its nursery for it, by 30 MB in all.
    process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
  }

  readonly receive = (bytes: Uint8Array): void => this.#listener?.onData(bytes);

  write(output: string | Uint8Array, onSent?: () => void): void {
    const sent = (): void => {
      onSent?.();
      this.#listener?.onDrain();
    };
    if (this.isExiting) writeSync(1, Buffer.from(output));
    else ownProcess.writeOut(output, sent);
  }

  setRaw(isRaw: boolean): void {
    // Node blocks on writes to a terminal, so a slow link would stop the game.
    setBlocking(process.stdout, !isRaw);
    // The shell may have reset the terminal behind Node's back, and Node skips a repeated setting.
    process.stdin.setRawMode(false);
    if (isRaw) process.stdin.setRawMode(true);
    this.#watchdog.isRaw = isRaw;
  }

  #suspend(): void {
    // A stopped process runs no handlers, so `kill %1` only works with the signals' defaults.
    this.#watchdog.withDefaultSignals(() => {
      // The whole process group, or `npm start` would keep the shell waiting.
      process.kill(0, "SIGTSTP");
      // Execution goes on here after `fg`, or at once where there is no job control.
      this.#continue();
      this.#continuedUntil = performance.now() + LATE_SIGNAL_MS;
    }, ["SIGTSTP"]);
  }

  #continue(): void {
    this.#listener?.onContinue();
    // A stopped process is not told of a resize.
    process.emit("SIGWINCH", "SIGWINCH");
  }
}
