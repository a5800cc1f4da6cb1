/** Waits until its input closes, as it does however Ballpark ends, and kills what has the mark in `$1`. */
const SWEEP = `read _; for file in $(grep -lsxzF "$1" /proc/[0-9]*/environ); do
  pid=\${file#/proc/}; kill -s KILL "\${pid%/environ}"; done`;

/**
 * The environment for children. A daemon leaves its process group but keeps its environment,
 * so on Linux a mark in it lets one be found and ended with this process.
 */
export function markDescendants(): NodeJS.ProcessEnv {
  if (process.platform !== "linux") return process.env;
  const name = `BALLPARK_RUN_${process.pid}_${Date.now()}`;
  const { spawn } = process.getBuiltinModule("node:child_process");
  spawn("/bin/sh", ["-c", SWEEP, "sh", `${name}=1`], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  })
    .on("error", () => {})
    .unref();
  return { ...process.env, [name]: "1" };
}
