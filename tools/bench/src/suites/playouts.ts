// Random matches of Golden Goal, driven by Ballpark's engine and by boardgame.io. Each has its own
// process: the rules are shared, and code that has met the peer's proxies stays slow for everyone.
import { inFreshProcess } from "../fresh-process.ts";
import type { Engine } from "../play.ts";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 3;

export async function run(): Promise<Figure[]> {
  const rates: Record<Engine, number[]> = { match: [], client: [], reducer: [] };
  // Interleaved, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [engine, samples] of Object.entries(rates)) {
      samples.push(inFreshProcess("play", [engine]));
    }
  }
  const unit = "actions a second";
  const ours = percentile(rates.match, 50);
  const peers = (["client", "reducer"] as const).flatMap((engine): Figure[] => {
    const [name, value] = [`boardgame.io ${engine}`, percentile(rates[engine], 50)];
    return [
      { name, value, unit },
      { name: `Ballpark ÷ ${name}`, value: ours / value, unit: "×", aim: { atLeast: 100 } },
    ];
  });
  return [{ name: "Ballpark", value: ours, unit }, ...peers];
}
