// Turns the pending changesets into versions and changelogs.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gather } from "./changelog.js";
import { install, pnpm, root } from "./pnpm.js";
import { app, published } from "./published.js";

/** @type {(path: string) => { version: string }} */
const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

install();
pnpm(["exec", "changeset", "version"], "inherit");

for (const { folder } of published) {
  const changelog = join(folder, "CHANGELOG.md");
  writeFileSync(changelog, gather(readFileSync(changelog, "utf8")));
}

// Changesets leaves the root alone, but it is the package that an install from git gets.
const manifest = { ...read("package.json"), version: read("apps/terminal/package.json").version };
writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync(join(app.folder, "CHANGELOG.md"), join(root, "CHANGELOG.md"));
