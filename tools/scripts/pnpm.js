import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(dirname(fileURLToPath(import.meta.url))));

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const FOR_TURBO = {
  TURBO_TELEMETRY_DISABLED: "1",
  // turbo.json hashes this, so that what passed on one Node does not count on another.
  BALLPARK_RUNTIME: `${process.version} ${process.platform} ${process.arch}`,
};

/**
 * Runs the pinned pnpm, which npm fetches on first use, and exits if it fails.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 * @returns {void}
 */
export function pnpm(args, stdio) {
  const npxArgs = ["--yes", "--prefer-offline", packageManager, ...args];
  const options = { cwd: root, stdio, env: { ...process.env, ...FOR_TURBO } };
  // On Windows npx is a .cmd file, which only a shell can start.
  const { status, error } =
    process.platform === "win32"
      ? spawnSync(`npx ${npxArgs.map((arg) => `"${arg}"`).join(" ")}`, { ...options, shell: true })
      : spawnSync("npx", npxArgs, options);
  if (error) console.error(`Cannot run npx (${error.message}). It comes with npm.`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Standard output belongs to the command that is about to run, so set-up prints to standard error.
 * @type {import("node:child_process").StdioOptions}
 */
export const TO_STDERR = ["ignore", 2, 2];

/**
 * Installs what the lockfile names, for the whole workspace or for the filtered part.
 * @param {string[]} filters
 * @returns {void}
 */
export function install(...filters) {
  pnpm(
    [
      "install",
      "--frozen-lockfile",
      // The build tools are development dependencies, which NODE_ENV=production would leave out.
      "--prod=false",
      "--config.confirmModulesPurge=false",
      ...filters.map((filter) => `--filter=${filter}`),
    ],
    TO_STDERR,
  );
}
