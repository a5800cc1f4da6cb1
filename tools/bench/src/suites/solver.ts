// How long Golden Goal takes to solve. A process solves it only once, so each sample is a new one.
import { fileURLToPath } from "node:url";
import { jsonFrom } from "../fresh-process.ts";
import type { Timing } from "../solve.ts";
import { median } from "../statistics.ts";
import { A_FRAME, type Figure } from "../suite.ts";

const SOLVE = fileURLToPath(new URL("solve.js", import.meta.url));
const ROUNDS = 5;

export async function run(): Promise<Figure[]> {
  return Object.entries({ "without skill": [], "with skill": ["skill"] }).flatMap(
    ([name, args]) => {
      const rounds = Array.from({ length: ROUNDS }, () => ({
        cold: jsonFrom<Timing>(SOLVE, args),
        warm: jsonFrom<Timing>(SOLVE, [...args, "warm"]),
      }));
      const total = median(rounds.map(({ cold }) => cold.totalMs));
      const slice = median(rounds.map(({ cold }) => cold.longestSliceMs));
      const beside = {
        name: "once compiled",
        value: median(rounds.map(({ warm }) => warm.totalMs)),
      };
      return [
        { name, value: total, unit: "ms", beside },
        { name: `${name}: longest slice`, value: slice, unit: "ms", beside: A_FRAME },
      ];
    },
  );
}
