// How fast Pong plays bot against bot on one core, with every move checked as in `simulate`.
import { Match, playOut } from "@ballpark/core";
import { bots, type Level, pong } from "@ballpark/pong";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const COURTS = [
  [1, "open court"],
  [3, "singularity"],
  [4, "rails"],
] as const;
const ROUNDS = 5;
const TICKS_PER_ROUND = 1_000_000;

export async function run(): Promise<Figure[]> {
  for (const [level] of COURTS) ticksPerSecond(level, "warm-up");
  return COURTS.map(([level, court]) => {
    const rates = Array.from({ length: ROUNDS }, (_, round) => ticksPerSecond(level, `${round}`));
    return {
      name: `hard against medium, ${court}`,
      value: percentile(rates, 50) / 1e6,
      unit: "million ticks/s",
      aim: { atLeast: 2 },
    };
  });
}

/** By CPU time, which counts the garbage collector's threads and not other programs. */
function ticksPerSecond(level: Level, seed: string): number {
  const start = cpuMs();
  let ticks = 0;
  for (let game = 0; ticks < TICKS_PER_ROUND; game++) {
    const match = new Match(pong, { level, versus: true }, `${seed} ${game}`);
    playOut(match, [bots.hard, bots.medium]);
    ticks += match.steps;
  }
  return (ticks * 1000) / (cpuMs() - start);
}
