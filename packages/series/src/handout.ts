// A tournament as it is handed out. All its text is printable, and names no folder of this machine.

import type { Standing, Standings } from "@ballpark/arena";
import { printable } from "@ballpark/ascii-renderer";
import type { GameEntry, Grading } from "@ballpark/play";
import { plural } from "@ballpark/play";
import type { Excluded } from "./entries.ts";
import type { Graded } from "./grades.ts";
import { gradingOf } from "./grades.ts";
import type { Series } from "./series.ts";
import { tableNames } from "./series.ts";
import { repeatsLine } from "./simulation-report.ts";
import type { Kept } from "./tournament-files.ts";
import { keysOf } from "./tournament-files.ts";
import type { Records } from "./tournament-report.ts";
import { recordsOf } from "./tournament-report.ts";

const MOST_CAUSE_WIDTH = 400;

export interface Outcome {
  readonly series: Series;
  readonly standings: Standings;
  /** For each pairing. */
  readonly games: number;
  readonly excluded: readonly Excluded[];
}

export interface PlayedGame extends Kept {
  /** The bots, by their numbers in the series. */
  readonly seats: readonly number[];
}

/** A bot's forfeits that have one cause. */
export interface Fault {
  readonly cause: string;
  readonly first: PlayedGame;
  count: number;
}

export interface Row extends Standing {
  readonly name: string;
  readonly grade: Graded | undefined;
  /** The commonest first. */
  readonly faults: readonly Fault[];
}

export interface Handout {
  readonly title: string;
  readonly summary: string;
  readonly warning: string | undefined;
  readonly grading: Grading | undefined;
  /** The best first. */
  readonly rows: readonly Row[];
  readonly records: Records;
  readonly excluded: Outcome["excluded"];
  readonly played: readonly PlayedGame[];
}

/** `folders` may be relative, and have spaces in them. Other paths are known by their look. */
export function handoutOf(
  entry: GameEntry,
  { series, standings, games, excluded }: Outcome,
  results: Iterable<Kept>,
  grades: ReadonlyMap<number, Graded>,
  folders: readonly string[],
): Handout {
  const names = tableNames(series).map((name) => printable(name));
  const longestFirst = folders.toSorted((a, b) => b.length - a.length);
  const plain = (cause: string): string =>
    printable(withoutFolders(cause, longestFirst), MOST_CAUSE_WIDTH);
  const causeOf = (bot: number, message: string): string =>
    plain(withoutBot(message, series.bots[bot]?.who ?? "", names[bot] ?? ""));

  const keys = keysOf(series);
  const played = [...results]
    .filter(({ meeting }) => meeting <= games)
    .map((kept) => ({ ...kept, seats: [keys.indexOf(kept.p1), keys.indexOf(kept.p2)] }))
    .sort((a, b) => a.game - b.game);
  const faults = names.map(() => new Map<string, Fault>());
  for (const game of played) {
    if (!game.forfeit) continue;
    const { seat, cause: message } = game.forfeit;
    const parts = message.split(/; and (?=the bot )/);
    for (const [index, bot] of game.seats.entries()) {
      if (seat !== "both" && seat !== index + 1) continue;
      const own = parts.find((part) => part.includes(`, as player ${index + 1} at `));
      const cause = causeOf(bot, (game.replay ? own : parts[index]) ?? message);
      // Causes that differ only in their figures are one fault.
      const kind = cause.replace(/[-\d,\s]/g, "");
      const fault = faults[bot]?.get(kind) ?? { cause, first: game, count: 0 };
      fault.count++;
      faults[bot]?.set(kind, fault);
    }
  }

  const rows = standings.table().map((standing): Row => {
    const { bot } = standing;
    const grade = grades.get(bot);
    return {
      ...standing,
      name: names[bot] ?? "",
      grade: grade && "cause" in grade ? { cause: causeOf(bot, grade.cause) } : grade,
      faults: [...(faults[bot]?.values() ?? [])].sort((a, b) => b.count - a.count),
    };
  });
  const pairings = standings.pairings();
  const repeats = pairings.reduce((sum, pairing) => sum + pairing.repeats, 0);
  return {
    title: printable(entry.title),
    summary: printable(
      `${plural(rows.length, "bot")}, ${plural(games, "game")} a pairing, seed ${series.seed}`,
    ),
    warning: repeatsLine(series, repeats, games * pairings.length),
    grading: gradingOf(entry),
    rows,
    records: recordsOf(standings),
    excluded: excluded.map(({ bot, cause }) => ({ bot: printable(bot), cause: plain(cause) })),
    played,
  };
}

/** A cause without its bot, the position and what was legal there. A bot's command may hold a password. */
function withoutBot(message: string, who: string, name: string): string {
  const cause = message
    .replaceAll(`the bot ${who}`, "the bot")
    .replace(`the bot ${name} `, "the bot ")
    .replace(`the bot ${name},`, "the bot,")
    .replace(/\. Legal, .*/s, "")
    .replace(/^the bot(?=[ ,])/, "it")
    .replace(/, as player \d at .*?,(?= )/, "");
  return /[/\\:]/.test(who) ? cause.replaceAll(who, () => name) : cause;
}

/** Leaves the last part of each path. */
function withoutFolders(text: string, folders: readonly string[]): string {
  const startOfPath = (folder: string): RegExp =>
    new RegExp(`(?<!\\w)${folder.replace(/[^\w]/g, "\\$&")}(?=[/\\\\])`, "g");
  return folders
    .reduce((rest, folder) => rest.replace(startOfPath(folder), "/-"), text)
    .replace(/(?<![\w.])(?:file:\/\/|[A-Z]:|\.\.?|~)?(?:[/\\]+[^\s"'<>/\\]+)+[/\\]+/g, "");
}
