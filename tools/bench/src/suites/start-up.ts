// How long the built command takes to answer, with no games stored and with many.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, cleanEnvironment, startBallpark } from "@ballpark/e2e";
import { median } from "../statistics.ts";
import { storeGames } from "../stored-games.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 11;

export async function run(): Promise<Figure[]> {
  const home = mkdtempSync(join(tmpdir(), "ballpark-"));
  const cases = Object.entries({
    "node -e 0": () => untilExit(["-e", "0"]),
    "--help": () => untilExit([COMMAND, "--help"]),
    "first frame of Pong": () => untilShown(["pong"], "Lives"),
    "first frame of the menu": () => untilShown([], "Quit"),
    "the same with 10,000 games": () => untilShown([], "Quit", { BALLPARK_HOME: home }),
    "scores of 10,000 games": () => scores(home),
  }).map(([name, time]) => ({ name, time, samples: [] as number[] }));
  try {
    storeGames(join(home, "replays"), 10_000);
    // The code cache may be another Node's, or made under other flags. One run replaces it.
    untilExit([COMMAND, "--version"]);
    // Interleaved, so that a change in the machine's load falls on all alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { time, samples } of cases) samples.push(await time());
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
  const [beside, ...ours] = cases.map(({ name, samples }) => ({ name, value: median(samples) }));
  return ours.map((figure) => ({ ...figure, unit: "ms", beside }));
}

function untilExit(args: string[]): number {
  // NODE_OPTIONS or NODE_EXTRA_CA_CERTS would slow the baseline and flatter the ratios.
  const env = cleanEnvironment(tmpdir());
  const start = performance.now();
  execFileSync(process.execPath, args, { env });
  return performance.now() - start;
}

/** A session has the same clean environment. */
async function untilShown(args: string[], text: string, env = {}): Promise<number> {
  const start = performance.now();
  const session = startBallpark(args, { env });
  try {
    await session.waitFor(text);
    return performance.now() - start;
  } finally {
    await session.close();
  }
}

function scores(home: string): number {
  const env = cleanEnvironment(home);
  const start = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, "scores", "--json"], { env });
  if (JSON.parse(`${output}`).highScores.length !== 120) throw new Error("Scores are missing");
  return performance.now() - start;
}
