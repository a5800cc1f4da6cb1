// Who plays in a tournament: the bots that are named, and those of a folder that can start.

import { printable } from "@ballpark/ascii-renderer";
import type { BotFile } from "@ballpark/platform";
import { UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { wrapped } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";
import { findBot } from "@ballpark/play/match";
import type { Series } from "./series.ts";
import { checkStarts } from "./start-check.ts";

/** A file or a subfolder that somebody may have meant as a bot. */
export interface Submission {
  readonly name: string;
  /** Or why it is none. */
  readonly bot: BotFile | string;
  /** Whether another one uses its files. */
  isHelper(): boolean;
}

/** A submission that was set aside, by its name. */
export interface Excluded {
  readonly bot: string;
  readonly cause: string;
}

export type Entry = NamedBot | Submission;

/** What the call names. It starts nothing. */
export function entriesOf(
  { platform }: Context,
  game: GameEntry,
  names: readonly string[],
  submissionsIn: (folder: string) => Submission[] | undefined,
): Entry[] {
  const entries = names.flatMap<Entry>((name) => {
    const submissions = Object.hasOwn(game.bots, name) ? undefined : submissionsIn(name);
    if (submissions?.length === 0) throw new UsageError(`there are no bots in ${name}.`);
    return submissions ?? findBot(platform, game, name);
  });
  if (entries.length < 2 && !entries.some(isSubmission))
    throw new UsageError(`a tournament needs at least two bots, and ${names[0]} is one.`);
  return entries;
}

/** Starts each submission once, and sets aside those that fail. */
export async function admit(
  context: Context,
  game: GameEntry,
  entries: readonly Entry[],
  rules: Omit<Series, "bots">,
  jobs: number,
): Promise<{ bots: NamedBot[]; excluded: Excluded[] }> {
  const candidates = entries.flatMap((entry) => {
    if (!isSubmission(entry)) return { entry, bot: entry };
    const { name, bot } = entry;
    return typeof bot === "string" ? [] : { entry, bot: { ...bot, name, isSubmitted: true } };
  });
  const bots: NamedBot[] = candidates.map(({ bot }) => bot);
  const submitted = bots.flatMap((bot, index) => (bot.isSubmitted ? index : []));
  const problems = await checkStarts(context, game, { ...rules, bots }, submitted, jobs);

  const excluded: Excluded[] = [];
  for (const entry of entries.filter(isSubmission)) {
    const { name, bot } = entry;
    const index = candidates.findIndex((each) => each.entry === entry);
    const cause = typeof bot === "string" ? bot : problems.get(index);
    if (cause === undefined) continue;
    if (entry.isHelper()) context.notices.tell(`${name} is no bot, but a helper of other entries.`);
    else excluded.push({ bot: name, cause: printable(cause, 1000, "...") });
  }
  const playing = bots.filter((_, index) => !problems.has(index));
  if (playing.length >= 2) return { bots: playing, excluded };
  for (const { bot, cause } of excluded) context.notices.tell(`${bot} is set aside: ${cause}`);
  const left = playing.map(({ name, who }) => `only ${name ?? who}`)[0] ?? "none";
  throw new Error(`a tournament needs at least two bots, and ${left} can play.`);
}

/** The end of the printed report. */
export function excludedLines(excluded: readonly Excluded[], width = Infinity): string[] {
  if (excluded.length === 0) return [];
  return [
    "",
    "Set aside",
    ...excluded.flatMap(({ bot, cause }) => wrapped(`${bot}: ${cause}`, width)),
  ];
}

function isSubmission(entry: Entry): entry is Submission {
  return "bot" in entry;
}
