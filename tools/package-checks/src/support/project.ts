import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import workspace from "ballpark/package.json" with { type: "json" };
import { execa, type Options } from "execa";
import { afterAll, beforeAll, expect } from "vitest";

/** npm and pnpm describe this workspace in these variables. How to reach the registry stays. */
const WORKSPACE_VARIABLE = /^(NODE_PATH|npm_(?!config_.*(registry|proxy|cafile|cache|userconfig)))/;

export const MANAGERS = ["npm", "pnpm"] as const;
type Manager = (typeof MANAGERS)[number];

export const PNPM = workspace.packageManager;

/** An empty project outside the workspace. It is removed when its suite ends. */
export class Project {
  readonly folder = mkdtempSync(join(tmpdir(), "ballpark-project-"));

  private readonly manager: Manager;

  constructor(manager: Manager = "npm") {
    this.manager = manager;
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
    afterAll(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 }));
    beforeAll(() => this.refuseScope());
  }

  /** Points `@ballpark` at a registry that has nothing. The clean-up fails if it was asked. */
  private async refuseScope(): Promise<() => void> {
    const asked: unknown[] = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(404).end();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.useRegistry(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return () => {
      server.close();
      expect(asked).toEqual([]);
    };
  }

  /** Other scopes still come from the registry that npm is set up with. */
  useRegistry(url: string): void {
    this.write(".npmrc", `@ballpark:registry=${url}\naudit=false\nfund=false\n`);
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

  /** The name of every copy of a `@ballpark` package, however deep. pnpm's links are not copies. */
  installed(): string[] {
    return readdirSync(this.path("node_modules"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.parentPath.endsWith("@ballpark"))
      .map(({ name }) => name)
      .sort();
  }

  /** Runs the project's package manager. */
  async manage(...args: string[]): Promise<void> {
    if (this.manager === "npm") await this.run("npm", args);
    else await this.run("npx", ["--yes", "--prefer-offline", PNPM, ...args]);
  }

  install(...sources: string[]): Promise<void> {
    return this.manage("add", "--prefer-offline", ...sources);
  }
}
