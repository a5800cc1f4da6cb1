import type { PuzzleProgress, Run } from "./puzzle-progress.ts";

export const OTHER_RUNS = 10;

type Ids = readonly string[] | undefined;

/** What a player has done in two places. Merging the same again changes nothing. */
export function mergeProgress(ours: PuzzleProgress, theirs: PuzzleProgress): PuzzleProgress {
  const solved = union(ours.solved, theirs.solved);
  const isOpen = (id: string): boolean => !solved.includes(id);
  // An earlier copy of this very progress must not bring back a streak that has ended.
  const hasNews = theirs.solved.some((id) => !ours.solved.includes(id));
  const [[lastDay, days] = [0, 0], ...others] = joined([...runsOf(ours), ...runsOf(theirs)]);
  const seenDay = Math.max(ours.seenDay ?? 0, theirs.seenDay ?? 0);
  const seen = [ours, theirs].filter((each) => each.seenDay === seenDay);
  return {
    ...theirs,
    ...ours,
    solved,
    missed: union(ours.missed, theirs.missed).filter(isOpen),
    hinted: union(ours.hinted, theirs.hinted).filter(isOpen),
    mended: union(ours.mended, theirs.mended),
    streak: Math.max(ours.streak, hasNews ? theirs.streak : 0),
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    lastDay,
    days,
    otherRuns: others.slice(0, OTHER_RUNS),
    seenDay,
    found: union(...seen.map(({ found }) => found)),
    shown: union(...seen.map(({ shown }) => shown)),
  };
}

function union(...lists: Ids[]): string[] {
  return [...new Set(lists.flatMap((ids) => ids ?? []))];
}

export function runsOf({ lastDay, days, otherRuns = [] }: PuzzleProgress): Run[] {
  return [[lastDay, days] as const, ...otherRuns].filter(([, length]) => length > 0);
}

/** Runs that touch or overlap become one. The latest comes first. */
function joined(runs: Run[]): Run[] {
  const result: [lastDay: number, days: number][] = [];
  for (const [last, days] of runs.sort(([a], [b]) => b - a)) {
    const later = result.at(-1);
    if (later && last >= later[0] - later[1]) later[1] = Math.max(later[1], later[0] - last + days);
    else result.push([last, days]);
  }
  return result;
}
