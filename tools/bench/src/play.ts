// Plays random matches of Golden Goal with the engine named, and prints its actions a second.
import { Match, playOut, randomBot } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import type { Playout } from "./boardgame-peer.ts";
import { cpuMs } from "./statistics.ts";

export type Engine = "match" | "client" | "reducer";

const CONFIG = goldenGoal.parseConfig({ maxActions: 500 });
const WARM_UP_MS = 1500;
const MEASURED_MS = 1000;

function byMatch(seed: string): number {
  const match = new Match(goldenGoal, CONFIG, seed);
  playOut(match, [randomBot, randomBot]);
  return match.state.actions;
}

async function load(engine: Engine): Promise<Playout> {
  if (engine === "match") return byMatch;
  const { byClient, byReducer } = await import("./boardgame-peer.ts");
  return engine === "client" ? byClient(CONFIG) : byReducer(CONFIG);
}

/** Plays whole matches for a while, and divides by the CPU time that they took. */
function actionsASecond(play: Playout, seed: string, ms: number): number {
  const [start, until] = [cpuMs(), performance.now() + ms];
  let actions = 0;
  for (let i = 0; performance.now() < until; i++) actions += play(`${seed}/${i}`);
  return (1000 * actions) / (cpuMs() - start);
}

const play = await load(process.argv[2] as Engine);
actionsASecond(play, "warm-up", WARM_UP_MS);
console.log(actionsASecond(play, "bench", MEASURED_MS));
