import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./pnpm.js";

/**
 * A package that is packed for others to install.
 * @typedef {object} Published
 * @property {string} name The name without its scope, such as `core`.
 * @property {string} folder
 * @property {string} tarball
 * @property {Manifest} manifest
 */

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {Record<string, { types: string }>} exports
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, string>} [devDependencies]
 */

export const tarballs = join(root, "tarballs");

/** @type {(folder: string) => Published} */
function read(folder) {
  const name = basename(folder);
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const packed = { ...manifest, ...manifest.publishConfig };
  return { name, folder, tarball: join(tarballs, `${name}.tgz`), manifest: packed };
}

export const libraries = readdirSync(join(root, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => read(join(root, "packages", name)))
  .filter(({ manifest }) => !manifest.private);

export const app = read(join(root, "apps/terminal"));

export const published = [...libraries, app];
