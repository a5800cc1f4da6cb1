import { closeSync, existsSync, openSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { REPLAY_LIMITS } from "@ballpark/core";
import type { Store } from "@ballpark/play/platform/store.ts";
import { changeReplays, updateCache } from "./cache.ts";
import { configFile, dataFile } from "./config-file.ts";
import { causeOf, inPlainWords, replaysFolder } from "./folders.ts";
import { FileJournal } from "./journal.ts";
import { readEnds, readTextToLimit } from "./read-file.ts";
import { removeFile } from "./remove-file.ts";
import { eachStoredGame, pathFor, storedGames } from "./replay-files.ts";
import { temporaryFor } from "./write-file.ts";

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
  updateCache,
  readReplay: (path) => inPlainWords(() => readTextToLimit(path, REPLAY_LIMITS.bytes)),
  readEnds(path, length) {
    const [start, ending] = readEnds(path, length);
    return [start.toString("latin1"), ending.toString("latin1")];
  },
  has: existsSync,
  journal: (gameId, onProblem, replaced) => new FileJournal(gameId, onProblem, replaced),
  claim,
  exportFile: (path, lines) =>
    exportFile(path, lines).catch((error) => {
      throw "code" in error ? new Error(causeOf(error)) : error;
    }),
};

/** Renaming is atomic, so of two Ballparks that resume at once, only one gets the game. */
function claim(path: string, gameId: string): string | undefined {
  try {
    const claimed = pathFor(gameId, "playing", dirname(path));
    changeReplays(() => renameSync(path, claimed));
    return claimed;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : path;
  }
}

/** Renames at the end, so that the file is whole or absent. */
async function exportFile(path: string, lines: AsyncIterable<string>): Promise<string> {
  const temporary = temporaryFor(path);
  const tidy = (): void => removeFile(temporary);
  const descriptor = openSync(temporary, "wx");
  process.on("exit", tidy);
  try {
    try {
      for await (const line of lines) writeFileSync(descriptor, line);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, path);
    return resolve(path);
  } finally {
    process.off("exit", tidy);
    tidy();
  }
}
