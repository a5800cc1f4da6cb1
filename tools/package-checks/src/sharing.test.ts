import { cpSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { runExample } from "ballpark/tools/scripts/examples.js";
import { tarballs } from "ballpark/tools/scripts/published.js";
import { describe, expect, it } from "vitest";
import { MANAGERS, Project } from "./support/project.ts";

const tarball = (name: string): string => join(tarballs, `${name}.tgz`);

/** Node and TypeScript know a module by its real path, so one copy means one class and one type. */
function expectOneCore(project: Project, ...names: string[]): void {
  expect(project.installed().filter((name) => name === "core")).toHaveLength(1);
  runExample(names.map((name) => `import "@ballpark/${name}";`).join("\n"), project.folder);
}

describe.each(MANAGERS)("with %s", (manager) => {
  describe("two libraries in one command", () => {
    const project = new Project(manager);

    it("share core, one by a relative path and one by an absolute path", async () => {
      await project.install(relative(project.folder, tarball("pong")), tarball("arena"));
      expectOneCore(project, "pong", "arena");
    });

    it("are installed again, with the lockfile or without", async () => {
      const frozen = manager === "npm" ? ["ci"] : ["install", "--frozen-lockfile"];
      const lockfile = manager === "npm" ? "package-lock.json" : "pnpm-lock.yaml";
      for (const args of [frozen, ["install"]]) {
        rmSync(project.path("node_modules"), { recursive: true });
        await project.manage(...args);
        expectOneCore(project, "pong", "arena");
        rmSync(project.path(lockfile));
      }
    });
  });

  describe("libraries one after the other", () => {
    const project = new Project(manager);

    it("share core with the program", async () => {
      for (const name of ["pong", "arena", "core"]) {
        await project.install(relative(project.folder, tarball(name)));
      }
      expectOneCore(project, "pong", "arena", "core");
    });
  });

  describe("a line that names every tarball", () => {
    const project = new Project(manager);

    it("installs each once", async () => {
      await project.install(...["pong", "core", "rng-clock"].map(tarball));
      expectOneCore(project, "pong", "core", "rng-clock");
    });
  });
});

describe("tarballs that are copied into a project", () => {
  const project = new Project();

  it("are all that npm uses, if each is named", async () => {
    cpSync(tarballs, project.path("vendor"), { recursive: true });
    await project.install("./vendor/pong.tgz", "./vendor/core.tgz", "./vendor/rng-clock.tgz");
    await project.manage("ci");
    // This fails if npm takes a copy for the wrong one.
    await project.manage("ls", "--all");
    expectOneCore(project, "pong", "core", "rng-clock");
  });
});
