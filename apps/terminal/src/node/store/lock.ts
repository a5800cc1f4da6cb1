import { mkdirSync, rmSync } from "node:fs";

const WAIT_MS = 5;
/** The work takes milliseconds, so a lock that is held this long was left by a killed process. */
const ABANDONED_AFTER_MS = 1000;

/** Runs short, synchronous work while no other Ballpark does. The lock is a folder, as making one is atomic. */
export function withLock(path: string, work: () => void): void {
  for (let waited = 0; !tryToMake(path) && waited < ABANDONED_AFTER_MS; waited += WAIT_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
  }
  try {
    work();
  } finally {
    rmSync(path, { recursive: true, force: true });
  }
}

function tryToMake(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
