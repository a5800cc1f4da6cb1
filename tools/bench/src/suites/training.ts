// Steps a second through Python, beside Gymnasium's own FrozenLake. `python3` needs Gymnasium.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { COMMAND } from "@ballpark/e2e";
import type { Figure } from "../suite.ts";

export async function run(): Promise<Figure[]> {
  const env = {
    ...process.env,
    BALLPARK: `"${process.execPath}" "${COMMAND}"`,
    PYTHONPATH: resolve("../../bots"),
  };
  const script = "src/suites/training.py";
  return JSON.parse(execFileSync("python3", ["-B", script], { env, encoding: "utf8" }));
}
