// How fast bots of each kind play Golden Goal in `simulate`.
import { resolve } from "node:path";
import { COMMAND } from "@ballpark/e2e";
import { jsonFrom } from "../fresh-process.ts";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 3;
const MODULE_BOT = resolve("../../bots/golden-goal.mjs");
const PYTHON = process.platform === "win32" ? "python" : "python3";
const PYTHON_BOT = `exec:${PYTHON} "${resolve("../../bots/golden-goal.py")}"`;

interface Simulation {
  readonly seconds: number;
  readonly report: { readonly games: number; readonly length: { readonly mean: number } };
}

export async function run(): Promise<Figure[]> {
  return [
    againstMedium("a million medium games", "medium", "--games", "1000000", "--jobs", "2"),
    againstMedium("20,000 games of a module", MODULE_BOT, "--games", "20000"),
    python(),
  ];
}

function againstMedium(name: string, bot: string, ...rest: string[]): Figure {
  const flags = ["--p1", bot, "--p2", "medium", ...rest];
  const times = Array.from({ length: ROUNDS }, () => simulate(flags).seconds);
  return { name, value: percentile(times, 50), unit: "s" };
}

/** The bot plays both seats, so that every action is one of its decisions. */
function python(): Figure {
  const flags = ["--p1", PYTHON_BOT, "--p2", PYTHON_BOT, "--games", "2000", "--max-actions", "100"];
  const rates = Array.from({ length: ROUNDS }, () => {
    const { seconds, report } = simulate(flags);
    return (report.games * report.length.mean) / seconds;
  });
  const value = percentile(rates, 50);
  return { name: "a Python bot", value, unit: "decisions a second", aim: { atLeast: 10_000 } };
}

/** By the wall clock, from the command's start to its exit. */
function simulate(flags: readonly string[]): Simulation {
  const args = ["simulate", "golden-goal", ...flags, "--seed", "bench", "--json"];
  const start = performance.now();
  const report = jsonFrom<Simulation["report"]>(COMMAND, args);
  return { seconds: (performance.now() - start) / 1000, report };
}
