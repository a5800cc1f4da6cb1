import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { COMMIT, ROOT } from "@ballpark/e2e/release/pin.ts";
import { buildSync } from "esbuild";

/** Bundles a file of `src` with some of the release's libraries in place of today's, and returns the script. */
export function bundleWithRelease(
  entry: string,
  libraries: readonly string[],
  folder: string,
): string {
  const paths = libraries.map((name) => `packages/${name}/src`);
  const archive = ["archive", "--output", join(folder, "source.tar"), COMMIT, ...paths];
  execFileSync("git", archive, { cwd: ROOT });
  execFileSync("tar", ["-xf", "source.tar"], { cwd: folder });
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "sideEffects": false }');
  buildSync({
    entryPoints: [join(ROOT, `tools/bench/src/${entry}.ts`)],
    outdir: folder,
    alias: Object.fromEntries(
      libraries.map((name) => [`@ballpark/${name}`, join(folder, "packages", name, "src/mod.ts")]),
    ),
    nodePaths: libraries.map((name) => join(ROOT, "packages", name, "node_modules")),
    // As in build.js, so that both sides are bundled alike.
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: ["boardgame.io"],
    logLevel: "warning",
  });
  return join(folder, `${basename(entry)}.js`);
}
