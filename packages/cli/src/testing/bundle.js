// Bundles a package's `test/bundled.ts` for its tests, with the shims and patches that the command has. In one script an
// `import()` takes no real time, so a run does the same on a busy machine as on an idle one.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { patches } from "@ballpark/bundling";
import { build } from "esbuild";

/** @param {import("vitest/node").TestProject} project */
export default async function setup(project) {
  const { root } = project.config;
  const cache = join(root, "node_modules/.cache");
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, "app-"));
  const outfile = join(folder, "app.cjs");
  const bundle = async () => {
    await build({
      absWorkingDir: root,
      entryPoints: ["test/bundled.ts"],
      outfile,
      bundle: true,
      format: "cjs",
      platform: "node",
      mainFields: ["module", "main"],
      define: { "process.env.NODE_ENV": '"production"' },
      plugins: patches,
      logLevel: "error",
    });
  };
  await bundle();
  project.onTestsRerun(bundle);
  project.provide("bundle", outfile);
  return () => rm(folder, { recursive: true });
}
