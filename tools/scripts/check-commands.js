// Runs each npm script of the manual, or those named, as the first command in a fresh clone.
import { exec, execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { documentedScripts, sourceFiles } from "./documented.js";
import { root } from "./pnpm.js";

/** Vitest then loads every test file and runs none of its tests, which the other checks do. */
const LOAD_ONLY = "--testNamePattern=no-test-has-this-name";

/**
 * What cuts a script short after its set-up, or spares it a terminal. Any other runs as it is.
 * @type {Record<string, string[]>}
 */
const ARGUMENTS = {
  start: ["--version"],
  test: ["--", LOAD_ONLY],
  "test:long": ["--", LOAD_ONLY],
  "check:page": [LOAD_ONLY],
  "check:manual": [LOAD_ONLY],
  "check:packages": [LOAD_ONLY],
  "check:gym": ["--help"],
  bench: ["solver"],
  changeset: ["--empty"],
};

const LIMITS = { timeout: 600_000, maxBuffer: Infinity };
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/** npm and pnpm describe this workspace in these variables. How to reach the registry stays. */
const WORKSPACE_VARIABLE =
  /^(NODE_PATH|INIT_CWD|TURBO_|npm_(?!config_.*(registry|proxy|cafile|cache|userconfig)))/;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !WORKSPACE_VARIABLE.test(name)),
);

/** @type {(folder: string) => void} */
function cloneWorkingTree(folder) {
  /** @type {(...args: string[]) => unknown} */
  const git = (...args) => execFileSync("git", args, { cwd: folder, stdio: "pipe" });
  git("clone", "--shared", root, ".");
  git("checkout", "-B", "main");
  git("rm", "-r", "--quiet", ".");
  for (const path of sourceFiles()) cpSync(join(root, path), join(folder, path));
  git("add", "--all");
}

/** @type {{ scripts: Record<string, string> }} */
const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "ballpark-clones-"));

/** @type {(script: string) => Promise<void>} */
async function check(script) {
  const cwd = mkdtempSync(join(scratch, "clone-"));
  const call = ["npm run", script, "--", ...(ARGUMENTS[script] ?? [])].join(" ");
  // What run.js starts has everything installed, so a cached build hides no missing package from it.
  const cache = scripts[script]?.includes("tools/scripts/run.js")
    ? (process.env.TURBO_CACHE_DIR ?? join(scratch, "cache"))
    : undefined;
  cloneWorkingTree(cwd);
  try {
    await promisify(exec)(call, { cwd, env: { ...env, TURBO_CACHE_DIR: cache }, ...LIMITS });
    console.log(`ok      ${call}`);
  } catch (error) {
    const { stdout, stderr } = /** @type {import("node:child_process").ExecException} */ (error);
    console.error(`${stderr}${stdout}FAILED  ${call}`);
    process.exitCode = 1;
  }
  await rm(cwd, REMOVAL);
}

const named = process.argv.slice(2);
const waiting =
  named.length > 0 ? named : documentedScripts().filter((name) => name !== "check:commands");
const queue = waiting.values();
try {
  // Two at a time, since an install or a picture mostly waits.
  await Promise.all(
    [queue, queue].map(async (rest) => {
      for (const script of rest) await check(script);
    }),
  );
} finally {
  await rm(scratch, REMOVAL);
}
