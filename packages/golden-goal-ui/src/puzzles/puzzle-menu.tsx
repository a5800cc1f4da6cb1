import type { Puzzle } from "@ballpark/golden-goal-coach/puzzles";
import {
  type Course,
  dayOf,
  daysInARow,
  findPuzzles,
  hasSolvedDay,
  LEVELS,
  missedOnes,
  openOnes,
  ownMistakes,
  PUZZLES,
  type PuzzleProgress,
  THEME_IDS,
  THEMES,
  todays,
} from "@ballpark/golden-goal-coach/puzzles";
import type { Context } from "@ballpark/play";
import { plural } from "@ballpark/play";
import type { Shell } from "@ballpark/ui";
import { Menu, type Row, useShell } from "@ballpark/ui";
import { show } from "@ballpark/ui/open";
import { type ReactElement, useState } from "react";
import { PuzzleScreen } from "./puzzle-screen.tsx";

export async function puzzleMenu({ platform }: Context): Promise<ReactElement> {
  return <PuzzleMenu puzzles={await findPuzzles(platform)} />;
}

export function showCourse(context: Context, course: Course): Promise<void> {
  return show(context, <PuzzleScreen course={course} />);
}

function begin(shell: Shell, choose: () => Course | Promise<Course>): void {
  shell.showWhenReady("open", async () => {
    const course = await choose();
    if (course.puzzles.length === 0) throw new Error(course.ending());
    return <PuzzleScreen course={course} />;
  });
}

function useProgress(): PuzzleProgress {
  const { context } = useShell();
  return useState(() => context.progress.read(PUZZLES))[0];
}

function solvedOf(puzzles: readonly Puzzle[], { solved }: PuzzleProgress): string {
  return `${puzzles.filter(({ id }) => solved.includes(id)).length} of ${puzzles.length} solved`;
}

function PuzzleMenu({ puzzles }: { readonly puzzles: readonly Puzzle[] }): ReactElement {
  const shell = useShell();
  const { context } = shell;
  const progress = useProgress();
  const day = dayOf(context.platform.date());
  const days = daysInARow(progress, day);
  const today = hasSolvedDay(progress, day) ? "solved" : "unsolved";
  const missed = missedOnes(puzzles, context);
  const themes = THEME_IDS.map((theme) => ({
    ...THEMES[theme],
    puzzles: puzzles.filter((each) => each.theme === theme),
  }));
  const levels = LEVELS.map((level) => ({
    name: `Level ${level}`,
    about: `Look ${2 * level - 1} or ${level === LEVELS.length ? "more" : 2 * level} actions ahead`,
    puzzles: puzzles.filter((each) => each.level === level),
  }));
  const rows: Row[] = [
    {
      label: "Next puzzle",
      value: solvedOf(puzzles, progress),
      about: `Your streak is ${progress.streak}, and your best is ${progress.bestStreak}`,
      choose: () => begin(shell, () => openOnes(puzzles, progress)),
    },
    {
      label: "Daily puzzle",
      value: days > 0 ? `${today}, ${plural(days, "day")} in a row` : today,
      about: "The same for everyone, and new at midnight UTC",
      choose: () => begin(shell, () => todays(puzzles, context)),
    },
    {
      label: "Retry my mistakes",
      value: "from your own games",
      about: "Where you went wrong in your latest games",
      choose: () => begin(shell, () => ownMistakes(context)),
    },
    {
      label: "Missed puzzles",
      value: missed.puzzles.length > 0 ? `${missed.puzzles.length} to try again` : "none",
      about: "Those that you got wrong, the oldest first",
      choose: () => begin(shell, () => missed),
    },
    {
      label: "By theme",
      about: "Practise one idea",
      choose: () => shell.open(<GroupMenu title="Puzzles by theme" groups={themes} />),
    },
    {
      label: "By level",
      about: "By how far ahead you must look",
      choose: () => shell.open(<GroupMenu title="Puzzles by level" groups={levels} />),
    },
  ];
  return <Menu title="Golden Goal puzzles" rows={rows} width={54} />;
}

interface Group {
  readonly name: string;
  readonly about: string;
  readonly puzzles: readonly Puzzle[];
}

function GroupMenu({ title, groups }: { title: string; groups: readonly Group[] }): ReactElement {
  const shell = useShell();
  const progress = useProgress();
  const rows = groups.map(
    ({ name, about, puzzles }): Row => ({
      label: name,
      value: solvedOf(puzzles, progress),
      about,
      choose: () => begin(shell, () => openOnes(puzzles, progress)),
    }),
  );
  return <Menu title={title} rows={rows} width={54} />;
}
