import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { cleanEnvironment } from "../mod.ts";

/** Runs one build of the command in `home`, with no terminal, until it ends. */
export function run(
  command: string,
  home: string,
  args: readonly string[],
  input = "",
): SpawnSyncReturns<string> {
  const options = { cwd: home, env: cleanEnvironment(home), input, timeout: 30_000 };
  return spawnSync(process.execPath, [command, ...args], { ...options, encoding: "utf8" });
}
