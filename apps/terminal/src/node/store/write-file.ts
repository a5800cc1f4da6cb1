import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { removeFile } from "./remove-file.ts";

// Under `ulimit -f` a write must fail, not end the game. Node alone would ignore the signal,
// but a package that Ink uses dies of it unless someone else listens.
if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

/** A few random letters, which keep the file names of two Ballparks apart. */
export function uniquePart(): string {
  return Math.random().toString(36).slice(2, 8);
}

export function temporaryFor(path: string): string {
  return `${path}.${uniquePart()}.tmp`;
}

/**
 * Writes all of a file or none of it, and keeps its permissions and any link to it.
 * A write that a full disk cuts short must fail; the write-file-atomic package lets it pass.
 */
export function writeAtomically(path: string, text: string): void {
  const replaces = existsSync(path);
  const target = replaces ? realpathSync(path) : path;
  if (replaces) accessSync(target, constants.W_OK);
  const temporary = temporaryFor(target);
  const descriptor = openSync(temporary, "wx", replaces ? statSync(target).mode : undefined);
  try {
    try {
      writeFileSync(descriptor, text);
      // Only a file that takes another's place is worth waiting for the disk.
      if (replaces) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
