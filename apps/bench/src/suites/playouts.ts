// Random matches of Golden Goal, driven by Ballpark's engine and by boardgame.io.
import { Match, playOut, randomBot } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import { byClient, byReducer, type Playout } from "../boardgame-peer.ts";
import { cpuMs, percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const CONFIG = goldenGoal.parseConfig({ maxActions: 500 });
const WARM_UP_MS = 1500;
const ROUND_MS = 400;
const ROUNDS = 7;

const byMatch: Playout = (seed) => {
  const match = new Match(goldenGoal, CONFIG, seed);
  playOut(match, [randomBot, randomBot]);
  return match.state.actions;
};

export async function run(): Promise<Figure[]> {
  const engines = [
    { name: "Ballpark", play: byMatch },
    { name: "boardgame.io client", play: byClient(CONFIG) },
    { name: "boardgame.io reducer", play: byReducer(CONFIG) },
  ].map((engine) => ({ ...engine, rates: [] as number[] }));

  for (const { play } of engines) actionsASecond(play, "warm-up", WARM_UP_MS);
  // Interleaved, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { play, rates } of engines) rates.push(actionsASecond(play, `${round}`, ROUND_MS));
  }
  const ours = percentile(engines[0]?.rates ?? [], 50);
  return engines.flatMap(({ name, play, rates }): Figure[] => {
    const rate = { name, value: percentile(rates, 50), unit: "actions a second" };
    if (play === byMatch) return [rate];
    const value = ours / rate.value;
    return [rate, { name: `Ballpark ÷ ${name}`, value, unit: "×", aim: { atLeast: 100 } }];
  });
}

/** Plays whole matches for a while, and divides by the CPU time that they took. */
function actionsASecond(play: Playout, seed: string, ms: number): number {
  const [start, until] = [cpuMs(), performance.now() + ms];
  let actions = 0;
  for (let i = 0; performance.now() < until; i++) actions += play(`${seed}/${i}`);
  return (1000 * actions) / (cpuMs() - start);
}
