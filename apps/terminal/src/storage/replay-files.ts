// A stored game is one file. Its name starts with the time it was last played, so names sort by
// age, and ends in what became of it: nothing if it is finished, `.unfinished`, or `.playing-PID`.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { causeOf, replaysFolder } from "./folders.ts";

export const EXTENSION = ".ballpark";

export type Status = "finished" | "unfinished" | "playing";

export interface StoredGame {
  readonly path: string;
  readonly status: Status;
}

/** A new name for a game's file. The random part keeps two Ballparks apart. */
export function pathFor(gameId: string, status: Status, folder = replaysFolder()): string {
  const time = new Date().toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  const unique = Math.random().toString(36).slice(2, 8);
  const mark = { finished: "", unfinished: ".unfinished", playing: `.playing-${process.pid}` }[
    status
  ];
  return join(folder, `${time}-${gameId}-${unique}${mark}${EXTENSION}`);
}

/** Every stored game, the latest first. */
export function storedGames(): StoredGame[] {
  const folder = replaysFolder();
  return namesIn(folder)
    .filter((name) => name.endsWith(EXTENSION))
    .sort()
    .reverse()
    .map((name) => ({ path: folder + sep + name, status: statusOf(name) }));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw new Error(`cannot read ${folder}: ${causeOf(error)}.`);
  }
}

function statusOf(name: string): Status {
  const owner = /\.playing-(\d+)\./.exec(name)?.[1];
  if (owner === undefined) return name.includes(".unfinished.") ? "unfinished" : "finished";
  return isAnotherLiveProcess(Number(owner)) ? "playing" : "unfinished";
}

function isAnotherLiveProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
