// Loaded into the command under test. It does nothing until a signal asks for the process's usage.
import { renameSync, writeFileSync } from "node:fs";
import { cpuMs } from "./statistics.ts";

export interface Usage {
  readonly atMs: number;
  readonly cpuMs: number;
  readonly residentMb: number;
  /** JavaScript objects and their buffers, garbage included. */
  readonly heapMb: number;
}

function report(): void {
  const { rss, heapUsed, external } = process.memoryUsage();
  const usage: Usage = {
    atMs: performance.now(),
    cpuMs: cpuMs(),
    residentMb: rss / 1e6,
    heapMb: (heapUsed + external) / 1e6,
  };
  writeFileSync("usage.part", JSON.stringify(usage));
  renameSync("usage.part", "usage.json");
}

process.on("SIGUSR2", report);
process.on("SIGALRM", () => {
  globalThis.gc?.();
  report();
});
