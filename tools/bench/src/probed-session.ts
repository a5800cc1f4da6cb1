import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, cleanEnvironment, type Options, Session } from "@ballpark/e2e";
import type { Usage } from "./probe.ts";

/** Runs the built command in a 24-bit pseudo-terminal, ready for {@link usageOf}, and ends it. */
export async function withBallpark<T>(
  args: readonly string[],
  options: Options,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  if (process.platform === "win32") throw new Error("The probe needs signals: use Linux or macOS");
  // V8 refuses a code cache that was made under other flags, and making one costs memory.
  execFileSync(process.execPath, ["--expose-gc", COMMAND, "--version"], {
    env: cleanEnvironment(tmpdir()),
  });
  const probe = new URL("probe.js", import.meta.url).href;
  const session = new Session(
    process.execPath,
    ["--expose-gc", "--import", probe, COMMAND, ...args],
    {
      ...options,
      env: { ...options.env, COLORTERM: "truecolor" },
    },
  );
  try {
    return await use(session);
  } finally {
    await session.close();
  }
}

/** The command's own account of its CPU time and memory. */
export async function usageOf(session: Session, { collectGarbage = false } = {}): Promise<Usage> {
  const file = join(session.home, "usage.json");
  rmSync(file, { force: true });
  session.signal(collectGarbage ? "SIGALRM" : "SIGUSR2");
  await session.waitFor(() => existsSync(file));
  return JSON.parse(readFileSync(file, "utf8"));
}
