import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { COMMAND, cleanEnvironment, type Environment, type Options, type Session } from "../mod.ts";
import { start } from "./start.ts";

export const FIXTURES = fileURLToPath(new URL("../../../../fixtures/v1", import.meta.url));

export function fixture(name: string): string {
  return join(FIXTURES, "replays", `${name}.ballpark`);
}

/** A `BALLPARK_HOME` that several runs share, until the test ends. */
export class Home {
  readonly path = mkdtempSync(join(tmpdir(), "ballpark-"));
  readonly replays = join(this.path, "replays");
  readonly settings = join(this.path, "settings.json");
  readonly env: Environment = { BALLPARK_HOME: this.path };

  constructor() {
    onTestFinished(() => rmSync(this.path, { recursive: true, force: true, maxRetries: 5 }));
  }

  static fromFixture(): Home {
    const home = new Home();
    cpSync(join(FIXTURES, "data"), home.path, { recursive: true });
    return home;
  }

  /** The paths of the stored games, oldest first. */
  get games(): string[] {
    const names = existsSync(this.replays) ? readdirSync(this.replays).sort() : [];
    return names
      .filter((name) => name.endsWith(".ballpark"))
      .map((name) => join(this.replays, name));
  }

  /** The text of the latest game, or none if there is none just now. */
  get latest(): string {
    try {
      return readFileSync(this.games.at(-1) as string, "utf8");
    } catch {
      return "";
    }
  }

  /** Runs the command in this folder, with no terminal, until it ends. */
  run(args: readonly string[], input = "", env: Environment = {}) {
    const options = { cwd: this.path, env: cleanEnvironment(this.path, env), input };
    return spawnSync(process.execPath, [COMMAND, ...args], { ...options, encoding: "utf8" });
  }

  /** Starts the command in a terminal. */
  start(args: readonly string[] = [], options: Options = {}): Session {
    return start(args, { ...options, env: { ...options.env, ...this.env } });
  }
}
