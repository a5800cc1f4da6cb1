import { join } from "node:path";

/**
 * What a library lets others import, each with its file of types.
 * @param {import("ballpark/tools/scripts/published.js").Published} library
 * @returns {{ specifier: string, types: string }[]}
 */
export function entryPoints({ folder, manifest }) {
  return Object.entries(manifest.exports).map(([subpath, { types }]) => ({
    specifier: manifest.name + subpath.slice(1),
    types: join(folder, types),
  }));
}
