import { closeSync, existsSync, openSync, renameSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, resolve, sep } from "node:path";
import { REPLAY_LIMITS } from "@ballpark/core";
import { FileInTheWay, type MayReplace, type NewGame, type Store } from "@ballpark/platform";
import { configFile, dataFile } from "./config-file.ts";
import { causeOf, inPlainWords, makeFolder, replaysFolder } from "./folders.ts";
import { FileJournal } from "./journal.ts";
import { overLimit, readEnds, readTextToLimit } from "./read-file.ts";
import { eachStoredGame, pathFor, storedGames } from "./replay-files.ts";
import { followLinks, removeFile, temporaryFor, writeAtomically } from "./write-file.ts";

/** Enough of a file to tell who wrote it. */
const START_BYTES = 256 * 1024;

/** What Ballpark keeps, as files in the user's folders. */
export const fileStore: Store = {
  settings: configFile("settings.json"),
  addedGames: configFile("games.json"),
  progress: dataFile("progress.json"),
  get replaysPath() {
    return replaysFolder();
  },
  games: storedGames,
  eachGame: eachStoredGame,
  addGames: async (games) => inPlainWords(() => addGames(games)),
  readFile: (path, maxBytes) => inPlainWords(() => readFile(fromHome(path), maxBytes)),
  readReplay: (path) => inPlainWords(() => readTextToLimit(path, REPLAY_LIMITS.bytes)),
  readEnds(path, length) {
    const [start, ending] = readEnds(path, length);
    return [start.toString("latin1"), ending.toString("latin1")];
  },
  has: existsSync,
  journal: (gameId, onProblem, replaced) => new FileJournal(gameId, onProblem, replaced),
  claim,
  release,
  exportFile: (path, lines, mayReplace) =>
    exportFile(fromHome(path), lines, mayReplace).catch((error) => {
      throw "code" in error ? new Error(causeOf(error)) : error;
    }),
};

/** A path that is typed in a menu has met no shell. */
function fromHome(path: string): string {
  return path.replace(/^~(?=[/\\])/, homedir);
}

/** A pipe or a device could keep the screen waiting for ever. */
function readFile(path: string, maxBytes: number): string {
  const file = statSync(path);
  if (!file.isFile()) throw new Error("it is not a file");
  if (file.size > maxBytes) throw overLimit(maxBytes);
  return readTextToLimit(path, maxBytes);
}

function addGames(games: readonly NewGame[]): void {
  const folder = replaysFolder();
  makeFolder(folder);
  for (const { gameId, status, time, text } of games)
    writeAtomically(pathFor(gameId, status, folder, time), text);
}

/** Renaming is atomic, so of two Ballparks that resume at once, only one gets the game. */
function claim(path: string, gameId: string): string | undefined {
  try {
    const claimed = pathFor(gameId, "playing", dirname(path));
    renameSync(path, claimed);
    return claimed;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : path;
  }
}

function release(claimed: string, path: string): void {
  try {
    renameSync(claimed, path);
  } catch {
    // It counts as unfinished once this process has gone.
  }
}

/** Renames at the end, so that the file is whole or absent. A symbolic link to it stays one. */
async function exportFile(
  path: string,
  lines: AsyncIterable<string>,
  mayReplace: MayReplace = () => false,
): Promise<string> {
  const target = followLinks(isAbsolute(path) ? path : process.cwd() + sep + path);
  const mode = expectRoomAt(target, mayReplace);
  const temporary = temporaryFor(target);
  const tidy = (): void => removeFile(temporary);
  const descriptor = openSync(temporary, "wx", mode);
  process.on("exit", tidy);
  try {
    try {
      for await (const line of lines) writeFileSync(descriptor, line);
    } finally {
      closeSync(descriptor);
    }
    // A long export leaves time for another file to take the name.
    expectRoomAt(target, mayReplace);
    renameSync(temporary, target);
    return resolve(path);
  } finally {
    process.off("exit", tidy);
    tidy();
  }
}

/** Throws if something is there that must stay. Gives the permissions of a file that may go. */
function expectRoomAt(path: string, mayReplace: MayReplace): number | undefined {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old) return undefined;
  if (!old.isFile()) throw new Error(old.isDirectory() ? "it is a folder" : "it is not a file");
  if (!mayReplace(readEnds(path, START_BYTES)[0].toString())) throw new FileInTheWay();
  return old.mode;
}
