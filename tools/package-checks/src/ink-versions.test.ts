import { cpSync } from "node:fs";
import { join } from "node:path";
import { findNode } from "@ballpark/e2e";
import { libraries } from "ballpark/tools/scripts/published.js";
import { describe, it } from "vitest";
import { Project } from "./support/project.ts";

const TOOLS = ["vitest@4", "@xterm/headless@6", "ink-testing-library@4"];
const canvas = libraries.find(({ name }) => name === "ink-canvas")!;

// The workspace has the oldest Ink of the range. The later ones need a later Node.
const later = canvas.manifest.peerDependencies!.ink!.match(/[\d.]+/g)!.slice(1);

describe.each(later)("ink-canvas with Ink %s", (version) => {
  const project = new Project();

  it("passes its own tests", async () => {
    await project.install(canvas.tarball, `ink@${version}`, ...TOOLS);
    for (const name of ["src", "test", "vitest.config.js"])
      cpSync(join(canvas.folder, name), project.path(name), { recursive: true });
    await project.run(findNode(24), ["node_modules/vitest/vitest.mjs", "run"]);
  });
});
