// How fast a user's bots play Golden Goal in `simulate`, beside a built-in one.
import { resolve } from "node:path";
import { COMMAND } from "@ballpark/e2e";
import { jsonFrom } from "../fresh-process.ts";
import { median } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 3;
const PYTHON = process.platform === "win32" ? "python" : "python3";

export async function run(): Promise<Figure[]> {
  const script = (name: string): string => resolve("../../bots", name);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    builtIn: microsecondsAMove("medium", 100_000),
    module: microsecondsAMove(script("golden-goal.mjs"), 10_000),
    python: microsecondsAMove(`exec:${PYTHON} "${script("golden-goal.py")}"`, 500),
  }));
  const middle = (bot: keyof (typeof rounds)[number]): number =>
    median(rounds.map((round) => round[bot]));
  const beside = { name: "a built-in bot", value: middle("builtIn") };
  return [
    { name: "a move of a module", value: middle("module"), unit: "µs", beside },
    { name: "a move of a Python bot", value: middle("python"), unit: "µs", beside },
  ];
}

/** By the wall clock, from the command's start to its exit. The bot plays both seats. */
function microsecondsAMove(bot: string, games: number): number {
  const flags = ["--p1", bot, "--p2", bot, "--games", `${games}`, "--max-actions", "100"];
  const args = ["simulate", "golden-goal", ...flags, "--jobs", "1", "--seed", "bench", "--json"];
  const start = performance.now();
  const { length } = jsonFrom<{ length: { mean: number } }>(COMMAND, args);
  return (1000 * (performance.now() - start)) / (games * length.mean);
}
