import type { Notices } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import type { Recording, SimulateFlags } from "@ballpark/series";
import { simulate } from "@ballpark/series";
import { causeOf, makeFolder } from "../node/store/folders.ts";
import { pathFor } from "../node/store/replay-files.ts";
import { writeAtomically } from "../node/store/write-file.ts";

/** Does some work in a folder of results, and explains a failure. */
export function recordIn<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`cannot record in ${folder}: ${causeOf(error)}.`);
  }
}

/** Gives a function that saves a game's replay under a path in a folder, which it makes for the first. */
export function replaySaver(
  notices: Notices,
  folder: string,
): (path: string, game: number, replay: Recording) => void {
  let isMade = false;
  return (path, game, { text, limit }) => {
    if (!isMade) recordIn(folder, () => makeFolder(folder));
    isMade = true;
    if (limit)
      notices.tell(`Game ${game + 1} is recorded only up to the limit of ${limit} for a replay.`);
    recordIn(folder, () => writeAtomically(path, text));
  };
}

/** A game's name in a folder, counted from 1, so that names sort. */
export function numberedName(gameId: string, game: number): string {
  return `${gameId}-${String(game + 1).padStart(6, "0")}`;
}

/** `simulate`, with the replays going to the folder of `--record`. */
export function simulateOnDisk(
  context: Context,
  entry: GameEntry,
  flags: SimulateFlags,
): Promise<void> {
  const folder = flags.record;
  if (folder === undefined) return simulate(context, entry, flags);
  const save = replaySaver(context.notices, folder);
  return simulate(context, entry, flags, (replay, game) => {
    const status = replay.limit ? "unfinished" : "finished";
    save(pathFor(numberedName(entry.game.id, game), status, folder), game, replay);
  });
}
