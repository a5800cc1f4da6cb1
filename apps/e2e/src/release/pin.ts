// Which release later versions must keep to, and where its recordings and its build are.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const VERSION = "0.1.0";
export const COMMIT = "71d008a1aa2f0f1a4bb49ffc70e552871379223d";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const PINNED = join(ROOT, "fixtures", `release-${VERSION}`);

/** Holds the release's command, `api/`, `fixtures/` and `values.json`, once `build.ts` has run. */
export const BUILT = join(ROOT, "node_modules/.cache/ballpark-release", COMMIT);
export const RELEASED_COMMAND = join(BUILT, "apps/terminal/dist/ballpark.js");

export function readPinned<T>(name: string): T {
  return JSON.parse(readFileSync(join(PINNED, name), "utf8"));
}
