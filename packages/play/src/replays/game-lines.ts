// Stored games as the rows of a list.
import { printable, textWidth } from "@ballpark/ascii-renderer";
import type { ReplaySummary } from "@ballpark/core";
import type { Context } from "../context.ts";
import { fileNameOf, plural } from "../format.ts";
import { MACHINE } from "../match/participants.ts";
import { loadSummary } from "./load-replay.ts";
import { walkoverOf } from "./walkover.ts";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const VERBS = { 1: "beat", 2: "lost to", draw: "drew with" } as const;
const WIDEST_TITLE = 14;

/**
 * When it began, which game it was, and how it went, in columns that are the same for every game.
 * A game that cannot be read has only the last.
 */
export function gameColumns(context: Context, path: string, isBrief: boolean): string[] {
  const { library, platform } = context;
  try {
    const summary = loadSummary(context, path);
    const titleWidth = Math.min(
      WIDEST_TITLE,
      Math.max(...library.listed.map(({ title }) => textWidth(title))),
    );
    const title = printable(library.titleOf(summary.game), titleWidth, "..");
    const when = whenText(new Date(summary.started), new Date(platform.date()), isBrief);
    const story = storyOf(summary, isBrief ? 12 : 16);
    return [when, title + " ".repeat(titleWidth - textWidth(title)), story];
  } catch {
    return [`Cannot be read: ${fileNameOf(path)}`];
  }
}

/** In local time. A game of another year has that in place of the hour, or of the day if it must be brief. */
function whenText(date: Date, now: Date, isBrief: boolean): string {
  if (Number.isNaN(date.getTime())) return " ".repeat(isBrief ? 6 : 12);
  const two = (value: number): string => String(value).padStart(2, "0");
  const isToday = date.toDateString() === now.toDateString();
  const day = isToday ? "Today" : `${date.getDate()} ${MONTHS[date.getMonth()]}`;
  const hour = `${two(date.getHours())}:${two(date.getMinutes())}`;
  const year = date.getFullYear() === now.getFullYear() ? undefined : `${date.getFullYear()}`;
  if (isBrief) return (year ?? (isToday ? hour : day)).padStart(6);
  return `${day.padStart(6)} ${(year ?? hour).padEnd(5)}`;
}

function storyOf(summary: ReplaySummary, nameWidth: number): string {
  const { players, end } = summary;
  const walkover = walkoverOf(summary);
  const [first, second] = players.map(({ name }) => printable(name, nameWidth, ".."));
  const isSolo = players[1].who === MACHINE.who;
  if (walkover === "called-off") return `${first} v ${second}, called off`;
  if (!end) return `${isSolo ? `${first} alone` : `${first} v ${second}`}, unfinished`;
  const { winner, score, calls } = end;
  if (isSolo && calls["resign-1"]) return `${first} resigned with ${plural(score[0], "point")}`;
  if (isSolo && score[0] !== 0) return `${first} scored ${plural(score[0], "point")}`;
  if (isSolo) return `${first} ${winner === 1 ? "won" : "did not score"}`;
  const story = `${first} ${VERBS[winner]} ${second}`;
  if (walkover === "claimed")
    return winner === 1 ? `${story}, who was away` : `${first} was away, and lost to ${second}`;
  if (calls["resign-1"]) return `${first} resigned to ${second}`;
  if (calls["resign-2"]) return `${story}, who resigned`;
  return score[0] === 0 && score[1] === 0 ? story : `${story} ${score.join("-")}`;
}
