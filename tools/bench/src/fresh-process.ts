import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { cleanEnvironment } from "@ballpark/e2e";

/** Runs one of this app's scripts in a new process, and returns the JSON that it prints. */
export function inFreshProcess<T>(script: "play" | "solve", args: readonly string[]): T {
  return jsonFrom(fileURLToPath(new URL(`${script}.js`, import.meta.url)), args);
}

/** The same for any script. */
export function jsonFrom<T>(path: string, args: readonly string[]): T {
  const env = cleanEnvironment(tmpdir());
  return JSON.parse(execFileSync(process.execPath, [path, ...args], { env, encoding: "utf8" }));
}
