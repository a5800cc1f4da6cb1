import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const BOTS = fileURLToPath(new URL("../../../../bots", import.meta.url));

/** One of the Python bots that come with Ballpark, as a flag names it. */
export function python(name: string): string {
  return `exec:${process.platform === "win32" ? "python" : "python3"} "${BOTS}/${name}.py"`;
}

/** One that is dead, and only waits for its parent to notice, does not count. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
