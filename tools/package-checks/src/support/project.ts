import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa, type Options } from "execa";
import { afterAll } from "vitest";

/** npm and pnpm describe this workspace in these variables. How to reach the registry stays. */
const WORKSPACE_VARIABLE = /^(NODE_PATH|npm_(?!config_.*(registry|proxy|cafile|cache|userconfig)))/;

/** An empty npm project outside the workspace. It is removed when its suite ends. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), "ballpark-project-"));

  constructor() {
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
    afterAll(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
  }

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }

  write(name: string, text: string): void {
    writeFileSync(this.path(name), text);
  }

  /** Runs a program in the project. Unless told otherwise, a failure throws with all it printed. */
  run(
    program: string,
    args: string[],
    options: Pick<Options, "input" | "reject" | "timeout"> = {},
  ) {
    const inherited = Object.entries(process.env).filter(([key]) => !WORKSPACE_VARIABLE.test(key));
    const env = { ...Object.fromEntries(inherited), BALLPARK_HOME: this.path("home") };
    return execa(program, args, { input: "", ...options, cwd: this.folder, env, extendEnv: false });
  }

  async install(...sources: string[]): Promise<void> {
    await this.run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...sources]);
  }
}
