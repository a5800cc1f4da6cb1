import { type Match, type Pair, Recorder } from "@ballpark/core";
import { namesOf, playersOf } from "@ballpark/play/match/participants.ts";
import type { Notices } from "@ballpark/play/platform/notices.ts";
import type { Status } from "@ballpark/play/platform/store.ts";
import { causeOf, makeFolder } from "../node/store/folders.ts";
import { pathFor } from "../node/store/replay-files.ts";
import { writeAtomically } from "../node/store/write-file.ts";

/** Makes a folder. The result starts recording a match, and returns a function that saves it there. */
export function recordInto(
  notices: Notices,
  folder: string,
  bots: Pair<{ readonly who: string }>,
): (match: Match) => () => void {
  const players = playersOf(bots, namesOf(bots, { name: "", name2: "" }));
  const explained = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      throw new Error(`cannot record in ${folder}: ${causeOf(error)}.`);
    }
  };
  explained(() => makeFolder(folder));
  let count = 0;
  return (match) => {
    const lines: string[] = [];
    const number = ++count;
    let status: Status = "finished";
    new Recorder(match, (line) => lines.push(line), {
      players,
      started: new Date().toISOString(),
      onLimit(limit) {
        status = "unfinished";
        notices.tell(`Game ${number} is recorded only up to the limit of ${limit} for a replay.`);
      },
    });
    const name = `${match.game.id}-${String(number).padStart(6, "0")}`;
    return () => explained(() => writeAtomically(pathFor(name, status, folder), lines.join("")));
  };
}
