// A match's moves, on their way to a guest that has only its ticket.
import type { Move } from "@ballpark/core";
import { demand } from "./errors.ts";
import { NET_LIMITS, type Reply } from "./messages.ts";
import type { MoveLog } from "./move-log.ts";

type Page = Reply & { type: "recalled" };

/** What a text has left for runs, after its other fields. */
const PAGE_LENGTH = NET_LIMITS.messageLength - 100;
/** A quarter of what a socket may hold unsent. The guest asks again for the rest. */
const PAGES_AT_ONCE = 128;

/** The moves from `from` up to `to`, or as many of them as go at once. */
export function pagesOf(moves: readonly Move[], from: number, to: number): Page[] {
  let page: Page = { type: "recalled", runs: [], isLast: false };
  const pages = [page];
  let room = PAGE_LENGTH;
  for (let start = from, end = from; start < to; start = end) {
    while (end < to && moves[end] === moves[start]) end++;
    const run: Page["runs"][number] = [end - start, moves[start] as Move];
    const length = JSON.stringify(run).length + 1;
    if (length > room && page.runs.length > 0) {
      if (pages.length === PAGES_AT_ONCE) break;
      page = { type: "recalled", runs: [], isLast: false };
      pages.push(page);
      room = PAGE_LENGTH;
    }
    page.runs.push(run);
    room -= length;
  }
  page.isLast = true;
  return pages;
}

/** Adds a page to a log that is to have `total` moves. Each must bring some, or it could go on for ever. */
export function addPage(log: MoveLog, { runs }: Page, total: number): void {
  demand(runs.length > 0, "left moves out");
  for (const [times, move] of runs) {
    demand(times > 0 && log.moves.length + times <= total, "miscounted moves");
    for (let added = 0; added < times; added++) log.add(move);
  }
}
