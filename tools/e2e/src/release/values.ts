import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The `typeof` of each export, by its name. */
export type Values = Record<string, string>;

/** What each entry point of a built checkout's libraries exports at run time. */
export function exportedValues(checkout: string): Record<string, Values> {
  const folders = readdirSync(join(checkout, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(checkout, "packages", name));
  const entries = folders.flatMap((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return Object.keys(manifest.private ? {} : manifest.exports)
      .map((subpath) => manifest.name + subpath.slice(1))
      .map((specifier) => [specifier, load(specifier, folder)]);
  });
  return Object.fromEntries(entries);
}

/** From a package's own folder, Node resolves its name through its `exports`. */
function load(specifier: string, cwd: string): Values {
  const code = `
    const entries = Object.entries(await import("${specifier}"));
    console.log(JSON.stringify(entries.map(([name, value]) => [name, typeof value])));`;
  const args = ["--input-type=module", "--eval", code];
  const output = execFileSync(process.execPath, args, { cwd, encoding: "utf8" });
  return Object.fromEntries(JSON.parse(output));
}
