// Turns the pending changesets into versions and changelogs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, pnpm, root } from "./pnpm.js";

/** @type {(path: string) => { version: string }} */
const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

install();
pnpm(["exec", "changeset", "version"], "inherit");

// Changesets leaves the root alone, but it is the package that an install from git gets.
const manifest = { ...read("package.json"), version: read("apps/terminal/package.json").version };
writeFileSync(join(root, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
