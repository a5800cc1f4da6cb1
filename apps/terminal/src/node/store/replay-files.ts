// A stored game is one file. Its name starts with the time it was last played, so names sort by
// age, and ends in what became of it: nothing if it is finished, `.unfinished`, or `.playing-PID`.

import { type Dir, opendirSync, readdirSync } from "node:fs";
import { uptime } from "node:os";
import { join, sep } from "node:path";
import type { Status, StoredGame } from "@ballpark/platform";
import { latestFirst, stampOf } from "@ballpark/platform";
import { causeOf, replaysFolder, replaysFolders } from "./folders.ts";
import { removeIfAbandoned, uniquePart } from "./write-file.ts";

const EXTENSION = ".ballpark";

type GameFile = StoredGame & { readonly name: string };

/** A new name for a game's file. */
export function pathFor(
  gameId: string,
  status: Status,
  folder = replaysFolder(),
  time = Date.now(),
): string {
  const mark = { finished: "", unfinished: ".unfinished", playing: `.playing-${process.pid}` }[
    status
  ];
  return join(folder, `${stampOf(time)}-${gameId}-${uniquePart()}${mark}${EXTENSION}`);
}

export function storedGames(only?: Status): StoredGame[] {
  return latestFirst(eachStoredGame(only), Date.now()).map(({ path, status }) => ({
    path,
    status,
  }));
}

/** Every stored game, in no order. The folder is read as they are asked for. */
export function* eachStoredGame(only?: Status): Generator<GameFile> {
  for (const folder of replaysFolders()) {
    for (const name of namesIn(folder, only)) {
      if (name.endsWith(EXTENSION) && !name.startsWith("."))
        yield { name, path: folder + sep + name, status: statusOf(name) };
      else removeIfAbandoned(folder, name);
    }
  }
}

function* namesIn(path: string, only: Status | undefined): Generator<string> {
  let folder: Dir | undefined;
  try {
    // All at once takes half the time, and a first frame waits for this.
    if (only) return yield* readdirSync(path).filter((name) => statusOf(name) === only);
    folder = opendirSync(path, { bufferSize: 256 });
    for (let entry = folder.readSync(); entry; entry = folder.readSync()) yield entry.name;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT")
      throw new Error(`cannot read ${path}: ${causeOf(error)}.`);
  } finally {
    folder?.closeSync();
  }
}

function statusOf(name: string): Status {
  // A file manager names a copy by adding to this part.
  const owner = /\.playing-(\d+)\b/.exec(name)?.[1];
  if (owner === undefined) return /\.unfinished\b/.test(name) ? "unfinished" : "finished";
  // After a power cut, the number is likely to be some other program's.
  const isSinceBoot = name > stampOf(Date.now() - uptime() * 1000);
  return isSinceBoot && isAnotherLiveProcess(Number(owner)) ? "playing" : "unfinished";
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
