import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { findNode } from "@ballpark/e2e";
import { root } from "ballpark/tools/scripts/pnpm.js";
import { app } from "ballpark/tools/scripts/published.js";
import { beforeAll, describe, expect, it } from "vitest";
import { Project } from "./support/project.ts";
import { pluginModule, replays } from "./support/replays.ts";

async function expectCommandWorks(
  project: Project,
  command = project.path("node_modules/.bin/ballpark"),
): Promise<void> {
  expect((await project.run(command, ["--version"])).stdout).toBe(app.manifest.version);
  const game = await project.run(command, ["golden-goal", "--json"], { input: "resign\n" });
  expect(game.stdout).toContain('"winner":2');
}

/** A game of two files that imports a library which is not installed, against a bot. */
async function expectTypeScriptPlays(
  project: Project,
  program: string,
  ...args: string[]
): Promise<void> {
  project.write(
    "rules.ts",
    `import { defineGame } from "@ballpark/core";
    export const game = defineGame({ id: "last", start: (): number => 0, seats: (n) => (n < 2 ? [n + 1] : []), legal: () => ["go"],
      step: (n) => ({ state: n + 1, events: [] }), winner: (n) => (n < 2 ? null : 2) });`,
  );
  project.write(
    "game.ts",
    'import { game } from "./rules.js"; export default { game, keys: { go: "g" }, draw() {} };',
  );
  project.write("bot.ts", "export default ({ legal }: { legal: string[] }) => legal[0];");
  const call = [...args, "play", "game.ts", "--p2", "bot.ts", "--json"];
  expect((await project.run(program, call, { input: "go\n" })).stdout).toContain('"winner":2');
}

describe("the app from its tarball", () => {
  const project = new Project();
  const dist = project.path("node_modules", app.manifest.name, "dist");

  beforeAll(() => project.install(app.tarball));

  it("plays a game", () => expectCommandWorks(project));

  it("has the page", async () => {
    const replay = `${root}/fixtures/arcade/run.ballpark`;
    await project.run(process.execPath, [
      `${dist}/ballpark.js`,
      "replay",
      replay,
      "--export",
      "run.html",
    ]);
    expect(readFileSync(project.path("run.html"), "utf8")).toContain("===== react-reconciler ");
  });

  it.each([20, 24])("plays TypeScript on Node %i", (major) =>
    expectTypeScriptPlays(project, findNode(major), `${dist}/ballpark.js`),
  );

  it("installs only esbuild besides, and has the licences of what it bundles", () => {
    const installed = readdirSync(project.path("node_modules"));
    expect(installed.filter((name) => !name.startsWith("."))).toEqual([
      "@ballpark",
      "@esbuild",
      "esbuild",
    ]);
    const licenses = readFileSync(`${dist}/NOTICES.txt`, "utf8");
    for (const name of ["ink", "react", "yoga-layout", "pure-rand", "@noble/hashes"]) {
      expect(licenses).toContain(`===== ${name} `);
    }
  });

  it.each([20, 24])("verifies every fixture on Node %i", async (major) => {
    const node = findNode(major);
    for (const { name, path, finished } of replays) {
      const args = [`${dist}/ballpark.js`, "replay", path, "--verify", "--game", pluginModule];
      const { exitCode, stdout, stderr } = await project.run(node, args, { reject: false });
      expect(stdout + stderr, name).toMatch(finished ? /^OK: / : /is unfinished: .* check out/);
      expect(exitCode, name).toBe(finished ? 0 : 1);
    }
  });
});

describe("the app from its tarball, with pnpm", () => {
  const project = new Project("pnpm");

  beforeAll(() => project.install(app.tarball));

  it("plays a game", () => expectCommandWorks(project));

  it("plays TypeScript", () =>
    expectTypeScriptPlays(project, project.path("node_modules/.bin/ballpark")));
});

describe("the app from a git URL", () => {
  const project = new Project();

  beforeAll(async () => {
    // A repository of the working tree, so that this tests the same code as the tarballs do.
    const repository = project.path("ballpark.git");
    const git = (...args: string[]) =>
      project.run("git", [`--git-dir=${repository}`, `--work-tree=${root}`, ...args]);
    await project.run("git", ["init", "--bare", repository]);
    await git("config", "user.name", "Ballpark");
    await git("config", "user.email", "ballpark@example.invalid");
    await git("add", "--all");
    await git("commit", "--no-gpg-sign", "--message=The working tree");
    await project.install(`git+${pathToFileURL(repository)}`);
  });

  it("is on the PATH after the README's own line", async () => {
    const [line = ""] =
      readFileSync(`${root}/README.md`, "utf8").match(/^npm install --global [^#\n]*/m) ?? [];
    const url = `git+${pathToFileURL(project.path("ballpark.git"))}`;
    const args = line
      .trim()
      .split(/ +/)
      .slice(1)
      .map((word) => (word.includes("git+") ? url : word));
    await project.run("npm", [...args, `--prefix=${project.path("global")}`]);
    await expectCommandWorks(project, project.path("global/bin/ballpark"));
  });

  it("plays a game", () => expectCommandWorks(project));

  it("plays TypeScript", () =>
    expectTypeScriptPlays(project, project.path("node_modules/.bin/ballpark")));
});
