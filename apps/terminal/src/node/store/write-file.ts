import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** A save takes milliseconds. */
const ABANDONED_AFTER_MS = 60_000;

// Under `ulimit -f` a write must fail, not end the game. Node alone would ignore the signal,
// but a package that Ink uses dies of it unless someone else listens.
if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

/** A few random letters, which keep the file names of two Ballparks apart. */
export function uniquePart(): string {
  return Math.random().toString(36).slice(2, 8);
}

/** Beside the file, but not named after it, as its name may be as long as a name can be. */
export function temporaryFor(path: string): string {
  return join(dirname(path), `ballpark-${uniquePart()}.tmp`);
}

/** Removes a temporary file that a killed Ballpark has left in one of Ballpark's own folders. */
export function removeIfAbandoned(folder: string, name: string): void {
  if (!/^ballpark-[a-z\d]{6}\.tmp$/.test(name)) return;
  try {
    const path = join(folder, name);
    if (Math.abs(Date.now() - statSync(path).mtimeMs) > ABANDONED_AFTER_MS) removeFile(path);
  } catch {
    // It does no harm where it is.
  }
}

/**
 * Writes all of a file or none of it, and keeps its permissions and any symbolic link to it.
 * A write that a full disk cuts short must fail; the write-file-atomic package lets it pass.
 */
export function writeAtomically(path: string, text: string): void {
  const target = followLinks(path);
  const old = statSync(target, { throwIfNoEntry: false });
  if (old) accessSync(target, constants.W_OK);
  const temporary = temporaryFor(target);
  const descriptor = openSync(temporary, "wx", old?.mode);
  try {
    try {
      writeFileSync(descriptor, text);
      // Only a file that takes another's place is worth waiting for the disk.
      if (old) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, target);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

/** Removes a file, if it is there. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

const MAX_LINKS = 40;

/** Where a path leads. Unlike `realpath`, it also follows a link to what does not exist yet. */
export function followLinks(path: string, followed = 0): string {
  if (followed > MAX_LINKS) throw new Error("its links go round in a circle");
  if (dirname(path) === path) return path;
  const folder = followLinks(dirname(path), followed);
  const place = join(folder, basename(path));
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const target = readlinkSync(place);
  // `join` would drop a `..` before the link in front of it has been followed.
  return followLinks(isAbsolute(target) ? target : folder + sep + target, followed + 1);
}
