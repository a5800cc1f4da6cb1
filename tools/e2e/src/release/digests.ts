import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** The SHA-256 of every file in a checkout's `fixtures/v1`, by its path there. */
export function fixtureDigests(checkout: string): Record<string, string> {
  const folder = join(checkout, "fixtures/v1");
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [
      name,
      createHash("sha256")
        .update(readFileSync(join(folder, name)))
        .digest("hex"),
    ]);
  return Object.fromEntries(entries);
}
