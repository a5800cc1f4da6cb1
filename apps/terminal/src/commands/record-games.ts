import { type Match, type Pair, Recorder } from "@ballpark/core";
import { namesOf, playersOf } from "@ballpark/play/match/participants.ts";
import { causeOf, makeFolder } from "../node/store/folders.ts";
import { pathFor } from "../node/store/replay-files.ts";
import { writeAtomically } from "../node/store/write-file.ts";

/** Makes a folder. The result starts recording a match, and returns a function that saves it there. */
export function recordInto(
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
    new Recorder(match, (line) => lines.push(line), { players, started: new Date().toISOString() });
    const path = pathFor(
      `${match.game.id}-${String(++count).padStart(6, "0")}`,
      "finished",
      folder,
    );
    return () => explained(() => writeAtomically(path, lines.join("")));
  };
}
