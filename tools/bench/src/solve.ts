// Solves Golden Goal in a process of its own, and prints the timings. With `warm`, it first solves
// the other variant, so that the code is compiled.
import { solveSome } from "@ballpark/golden-goal";

export interface Timing {
  readonly totalMs: number;
  readonly longestSliceMs: number;
}

function solve(withSkill: boolean): Timing {
  const start = performance.now();
  let [last, longestSliceMs, isDone] = [start, 0, false];
  while (!isDone) {
    isDone = solveSome(withSkill);
    const now = performance.now();
    longestSliceMs = Math.max(longestSliceMs, now - last);
    last = now;
  }
  return { totalMs: last - start, longestSliceMs };
}

const withSkill = process.argv.includes("skill");
if (process.argv.includes("warm")) solve(!withSkill);
console.log(JSON.stringify(solve(withSkill)));
