import { existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { RecordedMatch } from "@ballpark/play/match";
import { expect, it, vi } from "vitest";
import { emptyHome, runOnFiles } from "../../../test/home.ts";
import { GAMES } from "../../games.ts";
import { replaysFolder } from "./folders.ts";
import { FileJournal } from "./journal.ts";
import { storedGames } from "./replay-files.ts";

const textOf = ({ path }: FileJournal): string => readFileSync(path!, "utf8");

function started(problems: string[] = []): FileJournal {
  const journal = new FileJournal("pong", (cause) => problems.push(cause));
  journal.add("1\n");
  journal.save();
  return journal;
}

it("writes in the background, so that no frame waits for the disk", async () => {
  emptyHome();
  const journal = started();
  journal.add("2\n");
  journal.saveSoon();
  expect(textOf(journal)).toBe("1\n");
  await vi.waitUntil(() => textOf(journal) === "1\n2\n");
});

it("loses nothing when the end overtakes a background write", async () => {
  emptyHome();
  const problems: string[] = [];
  const journal = started(problems);
  journal.add("2\n");
  journal.saveSoon();
  journal.add("3\n");
  journal.mark("finished");
  journal.add("4\n");
  await vi.waitUntil(() => {
    journal.saveSoon();
    return textOf(journal) === "1\n2\n3\n4\n";
  });
  expect(storedGames()).toEqual([{ path: journal.path, status: "finished" }]);
  expect(problems).toEqual([]);
});

it("says why it cannot save, tries again only with new text, and then catches up", () => {
  emptyHome();
  const problems: string[] = [];
  writeFileSync(replaysFolder(), "in the way");
  const journal = new FileJournal("pong", (cause) => problems.push(cause));
  for (const line of ["1\n", "2\n"]) {
    journal.add(line);
    journal.saveSoon();
  }
  expect(problems).toEqual(["a file is in the way", "a file is in the way"]);
  rmSync(replaysFolder());
  journal.saveSoon();
  expect(existsSync(replaysFolder())).toBe(false);
  journal.add("3\n");
  journal.saveSoon();
  expect(textOf(journal)).toBe("1\n2\n3\n");
});

it("lets no time to come be the latest, and trusts no process number from before the last boot", () => {
  emptyHome();
  started().discard();
  const live = `-000000-000-pong-a.playing-${process.ppid}.ballpark`;
  for (const name of [`20010101${live}`, `29990101${live}`, "zoe.ballpark", "._zoe.ballpark"])
    writeFileSync(join(replaysFolder(), name), "");
  expect(storedGames().map(({ path, status }) => [basename(path).slice(0, 4), status])).toEqual([
    ["2001", "unfinished"],
    ["2999", "playing"],
    ["zoe.", "finished"],
  ]);
});

it("takes a copy of an unfinished game for one, and clears away what a killed save left", () => {
  emptyHome();
  started().discard();
  const names = ["a.unfinished (copy).ballpark", "ballpark-fresh1.tmp", "ballpark-my-own.tmp"];
  for (const name of [...names, "ballpark-stale1.tmp"]) {
    writeFileSync(join(replaysFolder(), name), "");
    if (!name.includes("fresh")) utimesSync(join(replaysFolder(), name), 1, 1);
  }
  expect(storedGames()).toMatchObject([{ status: "unfinished" }]);
  expect(readdirSync(replaysFolder()).sort()).toEqual(names);
});

it("tells the player only once that games cannot be saved", () => {
  emptyHome();
  writeFileSync(replaysFolder(), "in the way");
  const { context, notices } = runOnFiles();
  const participants = [{ who: "human" }, { who: "human" }] as const;
  const recorded = new RecordedMatch(context, GAMES[0]!, { config: {}, participants });
  recorded.match.play({ call: "resign-1" });
  expect(notices).toEqual([expect.stringContaining("a file is in the way")]);
});
