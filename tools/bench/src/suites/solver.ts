// How long Golden Goal takes to solve. A process solves it only once, so each sample is a new one.
import { inFreshProcess } from "../fresh-process.ts";
import type { Timing } from "../solve.ts";
import { percentile } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const ROUNDS = 11;

export async function run(): Promise<Figure[]> {
  const cases = [
    { name: "without skill, cold", args: [], atMost: 50 },
    { name: "without skill, warm", args: ["warm"], atMost: 50 },
    { name: "with skill, cold", args: ["skill"], atMost: 1000 },
    { name: "with skill, warm", args: ["skill", "warm"], atMost: 1000 },
  ].map((entry) => ({ ...entry, samples: [] as Timing[] }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { args, samples } of cases) samples.push(inFreshProcess("solve", args));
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
