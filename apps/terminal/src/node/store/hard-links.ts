import {
  closeSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  unlinkSync,
  writeSync,
} from "node:fs";

/**
 * Puts a finished copy of some JSON in a file's place. A rename would part the file from its hard
 * links, so one that has any is written over, and the copy stays until that has reached the disk.
 */
export function installKeepingLinks(copy: string, target: string): void {
  if ((statSync(target, { throwIfNoEntry: false })?.nlink ?? 1) === 1) {
    renameSync(copy, target);
  } else {
    overwrite(target, readFileSync(copy));
    unlinkSync(copy);
  }
}

function overwrite(path: string, bytes: Buffer): void {
  const old = readFileSync(path);
  // Spaces at the end change no JSON, so the file can be read between any two of the steps below.
  const padded = Buffer.alloc(Math.max(old.length, bytes.length), " ");
  const descriptor = openSync(path, "r+");
  try {
    // It grows first, so that a full disk shows before any of the old text is gone.
    writeFrom(descriptor, padded, old.length);
    bytes.copy(padded);
    writeFrom(descriptor, padded, 0);
    ftruncateSync(descriptor, bytes.length);
    fsyncSync(descriptor);
  } catch (error) {
    ftruncateSync(descriptor, old.length);
    writeFrom(descriptor, old, 0);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

function writeFrom(descriptor: number, bytes: Buffer, start: number): void {
  for (let at = start; at < bytes.length; )
    at += writeSync(descriptor, bytes, at, bytes.length - at, at);
}
