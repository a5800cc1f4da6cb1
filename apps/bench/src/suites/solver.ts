// How long Golden Goal takes to solve. A process solves it only once, so each sample is a new one.
import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { cleanEnvironment } from "@ballpark/e2e";
import type { Timing } from "../solve.ts";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 11;
const SCRIPT = fileURLToPath(new URL("solve.js", import.meta.url));

export async function run(): Promise<Figure[]> {
  const cases = [
    { name: "without skill, cold", args: [], atMost: 50 },
    { name: "without skill, warm", args: ["warm"], atMost: 50 },
    { name: "with skill, cold", args: ["skill"], atMost: 1000 },
    { name: "with skill, warm", args: ["skill", "warm"], atMost: 1000 },
  ].map((entry) => ({ ...entry, samples: [] as Timing[] }));

  const options = { env: cleanEnvironment(tmpdir()), encoding: "utf8" } as const;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { args, samples } of cases) {
      samples.push(JSON.parse(execFileSync(process.execPath, [SCRIPT, ...args], options)));
    }
  }
  return cases.flatMap(({ name, args, samples, atMost }): Figure[] => {
    const median = (field: keyof Timing): number =>
      percentile(
        samples.map((sample) => sample[field]),
        50,
      );
    const total = { name, value: median("totalMs"), unit: "ms", aim: { atMost } };
    if (args.includes("warm")) return [total];
    return [total, { name: `${name}: longest slice`, value: median("longestSliceMs"), unit: "ms" }];
  });
}
