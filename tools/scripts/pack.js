// Builds the libraries and the app afresh, and writes tarballs/NAME.tgz for each.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { install, pnpm, root, TO_STDERR } from "./pnpm.js";
import { published, tarballs } from "./published.js";

const filters = published.map(({ manifest }) => `--filter=${manifest.name}`);

// The dots bring in what each one needs to be built, which may itself be unpublished.
install("ballpark", ...published.map(({ manifest }) => `${manifest.name}...`));

// Neither tsc nor Turbo's cache removes what a deleted source file left behind.
for (const folder of [tarballs, ...published.map(({ folder }) => join(folder, "dist"))]) {
  rmSync(folder, { recursive: true, force: true });
}
pnpm(["exec", "turbo", "run", "build", "--force", ...filters], TO_STDERR);

// pnpm adds the root's LICENSE, applies `publishConfig` and turns `workspace:` into versions.
mkdirSync(tarballs);
const hook = `--config.pnpmfile=${join(root, "tools/scripts/link-tarballs.cjs")}`;
pnpm([...filters, hook, "pack", "--pack-destination", tarballs], ["ignore", "ignore", 2]);
for (const { name, manifest, tarball } of published) {
  renameSync(join(tarballs, `ballpark-${name}-${manifest.version}.tgz`), tarball);
  console.log(relative(root, tarball));
}
