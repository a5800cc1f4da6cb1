// Rehearses a release, on a registry of its own that has no uplink.
import { once } from "node:events";
import { cpSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runExample } from "ballpark/tools/scripts/examples.js";
import { root } from "ballpark/tools/scripts/pnpm.js";
import { app, published } from "ballpark/tools/scripts/published.js";
import { publint } from "publint";
import { runServer } from "verdaccio";
import { beforeAll, describe, expect, it } from "vitest";
import { MANAGERS, PNPM, Project } from "./support/project.ts";

const WORKSPACE = [
  "package.json",
  "pnpm-workspace.yaml",
  "LICENSE",
  ".changeset",
  "packages",
  "apps",
  "tools",
];

const copy = new Project();
let registry: string;

beforeAll(async () => {
  const server: Server = await runServer({
    self_path: copy.folder,
    storage: copy.path("storage"),
    packages: { "@ballpark/*": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  registry = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return () => void server.close();
});

beforeAll(async () => {
  // Either of these would win over the settings below, and publish for real.
  expect(process.env).not.toHaveProperty(["npm_config_@ballpark:registry"]);
  for (const { manifest } of published)
    expect(Object.keys(manifest).join()).not.toMatch("registry");

  // pnpm reads the versions of `workspace:` through the links in each node_modules.
  for (const name of WORKSPACE) {
    cpSync(join(root, name), copy.path(name), { recursive: true, verbatimSymlinks: true });
  }
  const token = `${registry.replace("http:", "")}:_authToken=rehearsal`;
  copy.write(".npmrc", `@ballpark:registry=${registry}\n${token}\n`);
  await copy.run("npx", [
    "--yes",
    "--prefer-offline",
    `--package=${PNPM}`,
    "env",
    `npm_config_registry=${registry}`,
    // The user's own credentials stay out of reach.
    `npm_config_userconfig=${copy.path(".npmrc")}`,
    join(root, "node_modules/.bin/changeset"),
    "publish",
    "--no-git-tag",
  ]);
});

describe.each(published)("$name on the registry", ({ name, manifest }) => {
  const get = (path: string) => fetch(`${registry}${manifest.name}/${path}`);

  it("has ordinary version ranges", async () => {
    const latest = (await (await get("latest")).json()) as typeof manifest;
    expect(latest.version).toBe(manifest.version);
    for (const range of Object.values(latest.dependencies ?? {})) expect(range).toMatch(/^\^\d/);
  });

  it("passes publint", async () => {
    const tarball = await (await get(`-/${name}-${manifest.version}.tgz`)).arrayBuffer();
    expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  });
});

describe.each(MANAGERS)("@ballpark/pong with %s", (manager) => {
  const project = new Project(manager);

  it("installs and loads", async () => {
    project.useRegistry(registry);
    await project.manage("install", "@ballpark/pong");
    expect(project.installed()).toEqual(["core", "pong", "rng-clock"]);
    runExample('import "@ballpark/pong";', project.folder);
  });
});

describe("npx @ballpark/terminal", () => {
  const project = new Project();

  it("plays a game", async () => {
    project.useRegistry(registry);
    // In the user's cache, npx would find what an earlier rehearsal left.
    const call = ["--yes", `--cache=${project.path("cache")}`, app.manifest.name];
    const game = await project.run("npx", [...call, "golden-goal", "--json"], {
      input: "resign\n",
    });
    expect(game.stdout).toContain('"winner":2');
  });
});
