// What `tournament --out` writes for people to read: a page and a table.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, resolve } from "node:path";
import { REPLAY_LIMITS } from "@ballpark/core";
import { messageOf } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { commandOf, ProgressMeter, wordsOf } from "@ballpark/play";
import type { Graded, Handout, Kept, Outcome, Series } from "@ballpark/series";
import { CSV_START, gradeAll, gradingOf, handoutCsv, handoutOf, keysOf } from "@ballpark/series";
import { handoutPage, PAGE_START } from "../node/page/handout-page.ts";
import { packGame } from "../node/page/packed-game.ts";
import { readEnds, readTextToLimit } from "../node/store/read-file.ts";
import { removeFile, writeAtomically } from "../node/store/write-file.ts";
import { recordIn } from "./record-games.ts";
import type { TournamentCode } from "./tournament-code.ts";
import { isReplayName } from "./tournament-folder.ts";

/** By the digest of all that decides each. */
const GRADES = "index-grades.json";
/** The replays for which the page has no room. */
const PACKS = "index-games";

interface Call {
  readonly out: string;
  readonly jobs: number;
  readonly code: TournamentCode;
  readonly results: Iterable<Kept>;
}

export async function handOut(
  context: Context,
  entry: GameEntry,
  outcome: Outcome,
  call: Call,
): Promise<void> {
  const { out, results } = call;
  const grades = await gradesOf(context, entry, outcome.series, call);
  const handout = handoutOf(entry, outcome, results, grades, foldersOf(outcome.series));
  const write = async (name: string, start: string, make: () => Promise<string> | string) => {
    const path = join(out, name);
    if (!isOurs(path, start))
      return context.notices.tell(
        `${path} is not as Ballpark wrote it, so it was left alone. For a new one, move it and repeat the call.`,
      );
    const text = await make();
    recordIn(out, () => writeAtomically(path, text));
  };
  await write("standings.csv", CSV_START, () => handoutCsv(handout));
  await write("index.html", PAGE_START, () => pageOf(context, entry, handout, out));
}

function isOurs(path: string, start: string): boolean {
  try {
    return String(readEnds(path, Buffer.byteLength(start))[0]) === start;
  } catch {
    return !existsSync(path);
  }
}

async function pageOf(
  { notices }: Context,
  { game, path }: GameEntry,
  handout: Handout,
  out: string,
): Promise<string> {
  const packed =
    path === undefined
      ? undefined
      : await packGame(game.id, path).catch((error) =>
          notices.tell(`The page cannot show the games: ${messageOf(error)}`),
        );
  const canShow = path === undefined || packed;
  const folder = join(out, PACKS);
  const stale = new Set(existsSync(folder) ? readdirSync(folder) : []);
  const page = await handoutPage(handout, packed?.game, {
    read: ({ replay }) => (canShow && isReplayName(replay) ? textOf(join(out, replay)) : undefined),
    keep(name, script) {
      if (!stale.delete(name))
        recordIn(out, () => {
          mkdirSync(folder, { recursive: true });
          writeAtomically(join(folder, name), script);
        });
      return `${PACKS}/${name}`;
    },
  });
  for (const name of stale) if (/^[\da-f]{16}\.js$/.test(name)) removeFile(join(folder, name));
  if (stale.size > 0 && readdirSync(folder).length === 0) rmdirSync(folder);
  return page;
}

function textOf(path: string): string | undefined {
  try {
    return readTextToLimit(path, REPLAY_LIMITS.bytes);
  } catch {
    return undefined;
  }
}

/** Grades the bots that are new or have changed. */
async function gradesOf(
  { platform }: Context,
  entry: GameEntry,
  series: Series,
  { out, jobs, code }: Call,
): Promise<Map<number, Graded>> {
  const grades = new Map<number, Graded>();
  if (!gradingOf(entry) || !platform.processes) return grades;
  const path = join(out, GRADES);
  const kept = keptGrades(path);
  const digests = keysOf(series).map((key, bot) => {
    const own = code.bots.get(key);
    if (own && !own.isKnown) return undefined;
    // Logs are left out: they come and grow while the bot stays the same.
    const files = Object.entries(own?.code ?? {}).filter(([, digest]) => digest !== null);
    const terms = [
      series.bots[bot]?.who,
      files,
      series.seed,
      series.moveTimeMs,
      series.startTimeMs,
    ];
    return createHash("sha256").update(JSON.stringify(terms)).digest("hex");
  });
  for (const [bot, digest] of digests.entries())
    if (digest && kept[digest]) grades.set(bot, kept[digest]);

  const due = [...digests.keys()].filter((bot) => !grades.has(bot));
  const progress = new ProgressMeter(platform, digests.length, "grades");
  await gradeAll(platform.processes, series, due, jobs, (bot, graded) => {
    grades.set(bot, graded);
    progress.show(grades.size);
    const digest = digests[bot];
    if (!digest) return;
    kept[digest] = graded;
    recordIn(out, () => writeAtomically(path, `${JSON.stringify(kept)}\n`));
  }).finally(() => progress.clear());
  for (const bot of due)
    if (!grades.has(bot)) grades.set(bot, { cause: "the process that graded it has ended" });
  return grades;
}

/** Whatever is damaged is found again. */
function keptGrades(path: string): Record<string, Graded> {
  try {
    const entries = Object.entries<Graded>(JSON.parse(readFileSync(path, "utf8")));
    const isSound = (graded: Graded): boolean =>
      "cause" in graded
        ? typeof graded.cause === "string"
        : [graded.value, graded.margin ?? 0].every(Number.isFinite);
    return Object.fromEntries(entries.filter(([, graded]) => isSound(graded)));
  } catch {
    return {};
  }
}

/** Those that an error is likely to name. */
function foldersOf({ bots }: Series): string[] {
  const words = bots.flatMap(({ who }) => {
    const command = commandOf(who);
    return command === undefined ? [who] : wordsOf(command);
  });
  // A bot in a subfolder lies two deep in the folder that those set aside are in.
  const near = words.flatMap((word) => [resolve(word, ".."), resolve(word, "../..")]);
  const folders = [process.cwd(), homedir(), ...near].flatMap((folder) => [
    folder,
    relative(".", folder),
  ]);
  return [...new Set(folders)].filter((folder) => /[^./\\]/.test(folder));
}
