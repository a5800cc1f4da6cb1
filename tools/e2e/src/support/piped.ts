import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { COMMAND, cleanEnvironment, type Environment } from "../mod.ts";

export interface PipedOptions {
  /** Files to put in the folder where the command starts. */
  readonly files?: Readonly<Record<string, string>>;
  readonly env?: Environment;
  /** The script of another build. */
  readonly command?: string;
}

/** A line of `golden-goal --json`. */
export interface JsonLine {
  readonly [field: string]: unknown;
  readonly events: readonly { readonly type: string; readonly [field: string]: unknown }[];
}

/** The built command with pipes for all three streams, in a folder of its own until the test ends. */
export class Piped {
  readonly child: ChildProcessWithoutNullStreams;
  stdout = "";
  stderr = "";
  status: number | null | undefined;
  readonly #closed: Promise<unknown>;

  /** A text is split at its spaces. */
  constructor(
    call: string | readonly string[],
    { files = {}, env, command = COMMAND }: PipedOptions = {},
  ) {
    const cwd = mkdtempSync(join(tmpdir(), "ballpark-"));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const args = [command, ...(typeof call === "string" ? call.trim().split(" ") : call)];
    this.child = spawn(process.execPath, args, { cwd, env: cleanEnvironment(cwd, env) });
    for (const name of ["stdout", "stderr"] as const) {
      this.child[name].setEncoding("utf8").on("data", (text) => {
        this[name] += text;
      });
    }
    // A game may end before it has read all its input.
    this.child.stdin.on("error", () => {});
    this.#closed = once(this.child, "close").then(([status]) => {
      this.status = status;
    });
    onTestFinished(async () => {
      this.child.kill("SIGKILL");
      await this.#closed;
      rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /** Every finished line of standard output. It throws if one is not JSON. */
  get json(): JsonLine[] {
    const lines = this.stdout.split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }

  get errors(): string[] {
    return this.stderr.split("\n").slice(0, -1);
  }

  waitFor<T>(condition: () => T | false | undefined): Promise<T> {
    return vi.waitUntil(condition, { timeout: 20_000, interval: 20 }) as Promise<T>;
  }

  /** Waits for the command to end by itself, with its input still open. */
  async exit(): Promise<this> {
    await this.#closed;
    return this;
  }

  /** Ends the input, and waits for the command to end. */
  finish(input: string | Uint8Array = ""): Promise<this> {
    this.child.stdin.end(input);
    return this.exit();
  }
}
