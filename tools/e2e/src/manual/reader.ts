import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { COMMAND } from "../environment.ts";
import { Session } from "../session.ts";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));

/** What a clone would have, if the working tree were committed. */
export const FILES = String(
  execFileSync("git", ["ls-files", "-coz", "--exclude-standard"], { cwd: ROOT }),
)
  .split("\0")
  .filter((path) => path && existsSync(join(ROOT, path)));

/** How a command without a screen waits: with a link for a browser, or at a prompt. */
const WAITING = /http:\/\/\S+:\d+|> $/;
const ERROR = /\b(\w*error|cannot|could not|failed)\b/i;

/** The lines of a page's `sh` blocks. A backslash joins a line to the next. */
export function commandsIn(page: string): string[] {
  return [...page.matchAll(/^ *```(?:sh|bash|shell)\n(.*?)^ *```/gms)]
    .flatMap(([, block = ""]) => block.replaceAll("\\\n", "").split("\n"))
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));
}

/** Someone who types a page's commands into a scratch copy of the clone. Call `close` when done. */
export class Reader {
  readonly #scratch = mkdtempSync(join(tmpdir(), "ballpark-manual-"));
  readonly #clone = join(this.#scratch, "ballpark");
  /** Each line has a shell of its own, which leaves its folder here for the next. */
  readonly #folder = join(this.#scratch, "folder");

  constructor() {
    for (const path of FILES) cpSync(join(ROOT, path), join(this.#clone, path));
    writeFileSync(this.#folder, this.#clone);
    const launcher = `#!/bin/sh\nexec node "${COMMAND}" "$@"\n`;
    mkdirSync(join(this.#scratch, "bin"));
    writeFileSync(join(this.#scratch, "bin/ballpark"), launcher, { mode: 0o755 });
  }

  get isAtRoot(): boolean {
    return readFileSync(this.#folder, "utf8").trim() === this.#clone;
  }

  /** Fails unless the line exits with 0, or shows itself without an error and ends on Ctrl+C. */
  async type(line: string): Promise<void> {
    const script = `cd "$(cat "$0")"; trap 'pwd >"$0"' EXIT; set -eo pipefail; ${line}`;
    const session = new Session("bash", ["-c", script, this.#folder], {
      env: {
        PATH: `${join(this.#scratch, "bin")}:${process.env.PATH}`,
        BALLPARK_HOME: join(this.#scratch, "home"),
        NODE_OPTIONS: `--import=${new URL("../preload/loopback.js", import.meta.url)}`,
        npm_config_update_notifier: "false",
      },
    });
    const { screen } = session;
    const hasEnded = () => session.status !== undefined;
    const isShown = () =>
      screen.modes.alternateScreen ? screen.text.trim() !== "" : WAITING.test(session.output);
    const fail = (why: string): never => {
      throw new Error(`${line}\n${why}. The screen:\n${screen.text.trimEnd()}`);
    };
    try {
      await vi.waitFor(() => hasEnded() || isShown() || fail("It did not end"), 120_000);
      // Long enough for a first frame to give way to a fault, or for a command to end by itself.
      if (!hasEnded()) await session.pass(500);
      if (hasEnded()) {
        if (session.status !== 0) fail(`It exited with ${session.status}`);
        return;
      }
      if (ERROR.test(screen.text)) fail("It shows an error");
      session.send("\x03");
      if (![0, 130].includes(await session.exit())) fail(`It exited with ${session.status}`);
    } finally {
      if (!hasEnded()) process.kill(-session.pid, "SIGKILL");
      await session.close();
    }
  }

  close(): Promise<void> {
    return rm(this.#scratch, { recursive: true, maxRetries: 5 });
  }
}
