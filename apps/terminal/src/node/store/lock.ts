import { mkdirSync, rmdirSync } from "node:fs";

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
    release(path);
  }
}

function release(path: string): void {
  try {
    rmdirSync(path);
  } catch {
    // Another Ballpark has taken it for abandoned, or will.
  }
}

function tryToMake(path: string): boolean {
  try {
    mkdirSync(path, 0o700);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
