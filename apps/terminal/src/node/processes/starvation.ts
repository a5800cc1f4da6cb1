import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";

/** Gives how long a process has been ready to run while others had the processors, in milliseconds. */
export function starvationOf(pid: number | undefined): () => number {
  let totalMs = 0;
  let last = { at: performance.now(), waits: new Map<string, number>() };
  return () => {
    const now = { at: performance.now(), waits: new Map(waitsOfThreads(`${pid}`)) };
    // Threads wait side by side, so their times do not add up.
    const gains = [...now.waits].map(([thread, ms]) => ms - (last.waits.get(thread) ?? 0));
    totalMs += gains.length > 0 ? Math.max(...gains) : (now.at - last.at) * shareLostToLoad();
    last = now;
    return totalMs;
  };
}

/** Linux counts it for each thread of a process and of its descendants. */
function* waitsOfThreads(pid: string): Generator<[thread: string, ms: number]> {
  try {
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      const fields = (name: string): string[] =>
        readFileSync(`/proc/${pid}/task/${thread}/${name}`, "latin1").match(/\d+/g) ?? [];
      yield [thread, Number(fields("schedstat")[1] ?? 0) / 1e6];
      for (const child of fields("children")) yield* waitsOfThreads(child);
    }
  } catch {
    // It has ended, or this is another system.
  }
}

function shareLostToLoad(): number {
  return Math.max(0, 1 - availableParallelism() / (loadavg()[0] ?? 0));
}
