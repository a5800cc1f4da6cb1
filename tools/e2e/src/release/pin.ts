// Which release later versions must keep to, and where its recordings and its build are.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const VERSION = "0.1.0";
export const COMMIT = "71d008a1aa2f0f1a4bb49ffc70e552871379223d";

export const ROOT = workspaceAround(fileURLToPath(import.meta.url));
export const PINNED = join(ROOT, "fixtures", `release-${VERSION}`);

/** Holds the release's command, `api/`, `fixtures/` and `values.json`, once `build.ts` has run. */
export const BUILT = join(ROOT, "node_modules/.cache/ballpark-release", COMMIT);
export const RELEASED_COMMAND = join(BUILT, "apps/terminal/dist/ballpark.js");

export function readPinned<T>(name: string): T {
  return JSON.parse(readFileSync(join(PINNED, name), "utf8"));
}

/** Looked for, because the benchmarks bundle this file into a folder of another depth. */
function workspaceAround(path: string): string {
  const folder = dirname(path);
  if (folder === path) throw new Error("No folder around this file holds pnpm-workspace.yaml.");
  return existsSync(join(folder, "pnpm-workspace.yaml")) ? folder : workspaceAround(folder);
}
