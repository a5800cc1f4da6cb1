// The cache is a line that vouches for it, and then JSON. The line covers the times of the replays'
// folder too, which change whenever a file comes or goes. So one `stat` shows that it is still true.

import { existsSync, statSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Cached } from "@ballpark/play/platform/store.ts";
import { dataPath, replaysFolders } from "./folders.ts";
import { withLock } from "./lock.ts";
import { readLimited } from "./read-file.ts";
import { removeFile } from "./remove-file.ts";

const NAME = "high-scores.cache";
const VERSION = 1;
const MAX_BYTES = 16 * 1024 * 1024;
/** With more games than this to catch up on, it is better rebuilt in the background. */
const MAX_ADDED = 100;

export function updateCache(edit: (cached: Cached | undefined) => Cached | undefined): void {
  try {
    withLock(dataPath(`${NAME}.lock`), () => {
      // Taken first, so that a file that comes meanwhile is not vouched for.
      const stamp = folderStamp();
      write(edit(read(stamp)), stamp);
    });
  } catch {
    // The cache only saves time.
  }
}

/** Makes a change of our own to the replays' folder, which the cache outlives. `added` is a game for it. */
export function changeReplays(change: () => void, added?: string): void {
  let isTried = false;
  try {
    if (existsSync(dataPath(NAME)))
      withLock(dataPath(`${NAME}.lock`), () => {
        const cached = read(folderStamp());
        isTried = true;
        change();
        const next = cached && added ? { ...cached, added: [...cached.added, added] } : cached;
        write(next, folderStamp());
      });
  } catch (error) {
    if (isTried) throw error;
  }
  if (!isTried) change();
}

function folderStamp(): string {
  return replaysFolders()
    .map((folder) => {
      const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
      return `${folder} ${stats?.ino} ${stats?.mtimeNs} ${stats?.ctimeNs}`;
    })
    .join();
}

function headerFor(json: string, stamp: string): string {
  return `ballpark-cache ${VERSION} ${crc32(json, crc32(stamp))}`;
}

function read(stamp: string): Cached | undefined {
  try {
    const [header, json = ""] = readLimited(dataPath(NAME), MAX_BYTES).toString().split("\n");
    return header === headerFor(json, stamp) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

function write(cached: Cached | undefined, stamp: string): void {
  try {
    if (cached && cached.added.length <= MAX_ADDED) {
      const json = JSON.stringify(cached);
      writeFileSync(dataPath(NAME), `${headerFor(json, stamp)}\n${json}\n`);
    } else {
      removeFile(dataPath(NAME));
    }
  } catch {
    // What is left there is out of date or cut short, and its first line shows it.
  }
}
