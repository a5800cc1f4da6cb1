// How fast bots play Golden Goal, beside the pinned release in the same run.
import { deepStrictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND } from "@ballpark/e2e";
import { setup as buildRelease } from "@ballpark/e2e/release/build.ts";
import { RELEASED_COMMAND, ROOT } from "@ballpark/e2e/release/pin.ts";
import { inFreshProcess, jsonFrom } from "../fresh-process.ts";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";
import { bundleWithRelease } from "../with-release.ts";

const PLAY_ROUNDS = 7;
const ROUNDS = 3;
const MODULE_BOT = join(ROOT, "bots/golden-goal.mjs");
const PYTHON = process.platform === "win32" ? "python" : "python3";
const PYTHON_BOT = `exec:${PYTHON} "${join(ROOT, "bots/golden-goal.py")}"`;

interface Simulation {
  readonly seconds: number;
  readonly report: { readonly games: number; readonly length: { readonly mean: number } };
}

export async function run(): Promise<Figure[]> {
  buildRelease();
  return [
    ...randomPlay(),
    ...besideRelease("a million medium games", "medium", 1_000_000, ["--jobs", "2"], 4),
    ...besideRelease("20,000 games of a module", MODULE_BOT, 20_000, [], 1),
    python(),
  ];
}

function randomPlay(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), "ballpark-bench-"));
  try {
    const released = bundleWithRelease("play", ["rng-clock", "core", "golden-goal"], folder);
    const [before, now] = medians(PLAY_ROUNDS, () => [
      jsonFrom(released, ["match"]),
      inFreshProcess("play", ["match"]),
    ]);
    const unit = "million actions a second";
    return [
      { name: "playOut, release", value: before / 1e6, unit },
      { name: "playOut", value: now / 1e6, unit },
      { name: "playOut, speed-up", value: now / before, unit: "×", aim: { atLeast: 3 } },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A bot against `medium`. Throws unless today's output has the release's fields and values. */
function besideRelease(
  name: string,
  bot: string,
  games: number,
  newFlags: readonly string[],
  atLeast: number,
): Figure[] {
  const flags = ["--p1", bot, "--p2", "medium", "--games", `${games}`];
  const [before, now] = medians(ROUNDS, () => {
    const released = simulate(RELEASED_COMMAND, flags);
    const today = simulate(COMMAND, [...flags, ...newFlags]);
    const kept = Object.entries(today.report).filter(([field]) => field in released.report);
    deepStrictEqual(Object.fromEntries(kept), released.report);
    return [released.seconds, today.seconds];
  });
  return [
    { name: `${name}, release`, value: before, unit: "s" },
    { name, value: now, unit: "s" },
    { name: `${name}, speed-up`, value: before / now, unit: "×", aim: { atLeast } },
  ];
}

/** The bot plays both seats, so that every action is one of its decisions. */
function python(): Figure {
  const flags = ["--p1", PYTHON_BOT, "--p2", PYTHON_BOT, "--games", "2000", "--max-actions", "100"];
  const rates = Array.from({ length: ROUNDS }, () => {
    const { seconds, report } = simulate(COMMAND, flags);
    return (report.games * report.length.mean) / seconds;
  });
  const value = percentile(rates, 50);
  return { name: "a Python bot", value, unit: "decisions a second", aim: { atLeast: 10_000 } };
}

/** By the wall clock, from the command's start to its exit. */
function simulate(command: string, flags: readonly string[]): Simulation {
  const args = ["simulate", "golden-goal", ...flags, "--seed", "bench", "--json"];
  const start = performance.now();
  const report = jsonFrom<Simulation["report"]>(command, args);
  return { seconds: (performance.now() - start) / 1000, report };
}

/** Each round measures both sides, so that a change in the machine's load falls on both alike. */
function medians(rounds: number, measure: () => [number, number]): [number, number] {
  const pairs = Array.from({ length: rounds }, measure);
  const [firsts, seconds] = [pairs.map(([first]) => first), pairs.map(([, second]) => second)];
  return [percentile(firsts, 50), percentile(seconds, 50)];
}
