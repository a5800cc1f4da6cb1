import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { Emulator } from "@ballpark/terminal/testing";
import { type Condition, TestTerminal } from "@ballpark/ui/testing";
import { type IPty, spawn } from "node-pty";
import { COMMAND, cleanEnvironment, type Environment } from "./environment.ts";

export interface Options {
  readonly width?: number;
  readonly height?: number;
  readonly env?: Environment;
  /** Whether the terminal speaks the kitty keyboard protocol. */
  readonly kitty?: boolean;
  /** How late the terminal's answers come, as over a long link. `Infinity` for never. */
  readonly answerDelayMs?: number;
}

/** Only a failure waits this long, so it can be generous to a loaded machine. */
const PATIENCE_MS = 20_000;
const POLL_MS = 50;

/** Starts the built command. */
export function startBallpark(args: readonly string[] = [], options: Options = {}): Session {
  return new Session(process.execPath, [COMMAND, ...args], options);
}

/** A program in a real pseudo-terminal. Call `close` when done with it. */
export class Session extends TestTerminal {
  /** A temporary folder: the program's home, its `BALLPARK_HOME` and where it starts. */
  readonly home = mkdtempSync(join(tmpdir(), "ballpark-"));
  readonly screen: Emulator;
  /** Everything that the program has sent to the screen. */
  output = "";
  readonly #pty: IPty;
  #isOpen = true;

  constructor(program: string, args: readonly string[], options: Options = {}) {
    super();
    const { width = 80, height = 24, kitty = false, answerDelayMs = 0 } = options;
    const answer = (text: string): void => {
      if (answerDelayMs === 0) this.send(text);
      else if (answerDelayMs < Infinity) setTimeout(() => this.send(text), answerDelayMs);
    };
    this.screen = new Emulator({ width, height, kitty, answer });
    const env = cleanEnvironment(this.home, options.env);
    this.#pty = spawn(program, [...args], { cols: width, rows: height, cwd: this.home, env });
    this.#pty.onData((text) => {
      this.screen.write(text);
      this.output += text;
      this.changed();
    });
    this.#pty.onExit(({ exitCode, signal }) => {
      this.#isOpen = false;
      this.status = signal ? 128 + signal : exitCode;
      this.changed();
    });
  }

  get pid(): number {
    return this.#pty.pid;
  }

  /** Types text, all in one write. */
  send(text: string): void {
    if (this.#isOpen) this.#pty.write(text);
  }

  resize(width: number, height: number): void {
    this.screen.resize(width, height);
    this.#pty.resize(width, height);
  }

  pass(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  signal(name: keyof typeof constants.signals): void {
    process.kill(this.pid, constants.signals[name]);
  }

  /** Stops taking output, as a stalled link does. Returns a function that goes on. */
  stall(): () => void {
    this.#pty.pause();
    return () => this.#pty.resume();
  }

  /** Closes the terminal under the program, as closing its window does. */
  hangUp(): void {
    this.#isOpen = false;
    (this.#pty as IPty & { destroy(): void }).destroy();
  }

  protected until(condition: Condition): Promise<unknown> {
    // Made here, so that its stack names the caller.
    const failure = new Error();
    const deadline = performance.now() + PATIENCE_MS;
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          const result = this.check(condition);
          if (!result && this.status === undefined && performance.now() < deadline) return;
          if (!result) throw Object.assign(failure, { message: this.describe(condition) });
          resolve(result);
        } catch (error) {
          reject(error);
        }
        clearInterval(timer);
        unwatch();
      };
      const timer = setInterval(check, POLL_MS);
      const unwatch = this.watch(check);
      check();
    });
  }

  /** Ends the program and removes its folder. The jobs of a shell get a hang-up from the kernel. */
  async close(): Promise<void> {
    if (this.status === undefined) {
      this.#pty.resume();
      this.#pty.kill(process.platform === "win32" ? undefined : "SIGKILL");
      await this.exit();
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
