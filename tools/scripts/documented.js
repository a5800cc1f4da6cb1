// What the manual tells people to type.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./pnpm.js";

/**
 * What a clone would have, if the working tree were committed.
 * @returns {string[]}
 */
export function sourceFiles() {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  return execFileSync("git", args, { cwd: root, encoding: "utf8" })
    .split("\0")
    .filter((path) => path && existsSync(join(root, path)));
}

/**
 * The names of the npm scripts that any page of the manual runs.
 * @returns {string[]}
 */
export function documentedScripts() {
  const manual = sourceFiles()
    .filter((path) => /(^|\/)README\.md$|^docs\/.*\.md$/.test(path))
    .map((path) => readFileSync(join(root, path), "utf8"));
  const calls = manual.join("\n").matchAll(/\bnpm\s+(?:run\s+([\w:-]+)|(start|test)\b)/g);
  return [...new Set(Array.from(calls, ([, script, short]) => script ?? short ?? ""))];
}

/**
 * Ballpark's flags that npm took for its own, as it does when PowerShell has dropped the `--`.
 * npm hands each one down in the environment.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
export function flagsTakenByNpm(env) {
  const flags = readFileSync(join(root, "docs/commands.md"), "utf8").match(/--[a-z][\w-]*/g);
  return [...new Set(flags)].filter(
    (flag) => `npm_config_${flag.replace(/^--(no-)?/, "").replaceAll("-", "_")}` in env,
  );
}
