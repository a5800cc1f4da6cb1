import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { cleanEnvironment } from "@ballpark/e2e";

/** Runs a script in a new process, and returns the JSON that it prints. */
export function jsonFrom<T>(path: string, args: readonly string[]): T {
  const env = cleanEnvironment(tmpdir());
  return JSON.parse(
    execFileSync(process.execPath, [path, ...args], { env, encoding: "utf8", stdio: "pipe" }),
  );
}
