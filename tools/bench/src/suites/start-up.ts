// How long the built command takes to answer, against a Node that does nothing.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { COMMAND, cleanEnvironment, startBallpark } from "@ballpark/e2e";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 21;

export async function run(): Promise<Figure[]> {
  const cases = [
    { name: "node -e 0", time: () => untilExit(["-e", "0"]) },
    { name: "--help", time: () => untilExit([COMMAND, "--help"]), atMost: 2.5 },
    { name: "first frame, menu", time: () => untilShown([], "Quit"), atMost: 5 },
    { name: "first frame, Pong", time: () => untilShown(["pong"], "Lives"), atMost: 5 },
  ].map((entry) => ({ ...entry, samples: [] as number[] }));

  // The code cache may be another Node's, or made under other flags. One run replaces it.
  untilExit([COMMAND, "--version"]);
  // Interleaved, so that a change in the machine's load falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { time, samples } of cases) samples.push(await time());
  }
  const baseline = percentile(cases[0]?.samples ?? [], 50);
  return cases.flatMap(({ name, samples, atMost }): Figure[] => {
    const median = { name, value: percentile(samples, 50), unit: "ms" };
    if (!atMost) return [median];
    const value = median.value / baseline;
    return [median, { name: `${name} ÷ node -e 0`, value, unit: "×", aim: { atMost } }];
  });
}

function untilExit(args: string[]): number {
  // NODE_OPTIONS or NODE_EXTRA_CA_CERTS would slow the baseline and flatter the ratios.
  const env = cleanEnvironment(tmpdir());
  const start = performance.now();
  execFileSync(process.execPath, args, { env });
  return performance.now() - start;
}

/** A session has the same clean environment. */
async function untilShown(args: string[], text: string): Promise<number> {
  const start = performance.now();
  const session = startBallpark(args);
  try {
    await session.waitFor(text);
    return performance.now() - start;
  } finally {
    await session.close();
  }
}
