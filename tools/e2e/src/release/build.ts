// Builds the release from git history, once. Vitest runs this before the checks.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT, COMMIT, ROOT, VERSION } from "./pin.ts";
import { exportedValues } from "./values.ts";

const KEPT = ["apps/terminal/dist", "apps/terminal/package.json", "api", "fixtures"];

/** npm and pnpm describe this workspace in these variables. How to reach the registry stays. */
const WORKSPACE_VARIABLE = /^(NODE_PATH|npm_(?!config_.*(registry|proxy|cafile|cache|userconfig)))/;

export function setup(): void {
  if (existsSync(BUILT)) return;
  requireCommit();
  // Inside this workspace, the release's tools would find today's packages and settings.
  const source = mkdtempSync(join(tmpdir(), "ballpark-release-"));
  try {
    build(source);
    // The rename comes last, so that an interrupted copy is never taken for a build.
    const partial = `${BUILT}.partial`;
    for (const path of KEPT) cpSync(join(source, path), join(partial, path), { recursive: true });
    writeFileSync(join(partial, "values.json"), JSON.stringify(exportedValues(source)));
    renameSync(partial, BUILT);
  } finally {
    rmSync(source, { recursive: true, force: true, maxRetries: 5 });
  }
}

function requireCommit(): void {
  if (spawnSync("git", ["cat-file", "-e", `${COMMIT}^{commit}`], { cwd: ROOT }).status === 0)
    return;
  throw new Error(
    `Release ${VERSION} is built from commit ${COMMIT}, which git cannot find here. ` +
      "In a shallow clone, run `git fetch --unshallow`.",
  );
}

function build(cwd: string): void {
  execFileSync("git", ["archive", "--output", join(cwd, "source.tar"), COMMIT], { cwd: ROOT });
  execFileSync("tar", ["-xf", "source.tar"], { cwd });
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !WORKSPACE_VARIABLE.test(name)),
  );
  // The first start installs and builds, as it does for a player.
  execFileSync(process.execPath, ["tools/scripts/start.js", "--version"], {
    cwd,
    env,
    stdio: "pipe",
  });
}
