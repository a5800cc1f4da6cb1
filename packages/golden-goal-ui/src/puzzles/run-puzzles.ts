// `ballpark puzzle`.
import { printable } from "@ballpark/ascii-renderer";
import {
  type Course,
  findPuzzles,
  listInJson,
  listInWords,
  missedOnes,
  openOnes,
  ownMistakes,
  PUZZLES,
  playPlainPuzzles,
  todays,
} from "@ballpark/golden-goal-coach/puzzles";
import { UsageError } from "@ballpark/platform";
import type { Context, Values } from "@ballpark/play";
import { tidy } from "@ballpark/play/plain";

export async function runPuzzles(context: Context, values: Values): Promise<void> {
  const { platform, progress } = context;
  const { printer, screen } = platform;
  refuseClashes(values);
  const course = await courseFor(context, values);
  const { puzzles } = course;
  if (values.list && values.json) printer.json(listInJson(puzzles));
  else if (puzzles.length === 0) {
    if (values.json) printer.warn(course.ending());
    else printer.lines([course.ending()]);
  } else if (values.list) printer.lines(listInWords(puzzles, progress.read(PUZZLES)));
  else if (values.plain || values.json || screen.whyUnusable)
    await playPlainPuzzles(context, course, Boolean(values.json));
  else await (await import("./puzzle-menu.tsx")).showCourse(context, course);
}

/** Only the filters go together. */
function refuseClashes(values: Values): void {
  const given = (...names: string[]): string[] =>
    names
      .filter((name) => values[name] !== undefined)
      .map((name) => (name === "id" ? "an id" : `--${name}`));
  const [first, second] = [
    ...given("id", "daily", "mistakes"),
    ...given("missed", "theme", "level").slice(0, 1),
  ];
  if (second) throw new UsageError(`Give ${first} or ${second}, not both.`);
}

async function courseFor(context: Context, values: Values): Promise<Course> {
  if (values.mistakes) return ownMistakes(context);
  const all = await findPuzzles(context.platform);
  if (values.daily) return todays(all, context);
  const progress = context.progress.read(PUZZLES);
  if (values.id !== undefined) {
    const id = tidy(String(values.id));
    const named = all.filter((puzzle) => puzzle.id === id);
    if (named.length > 0) return openOnes(named, progress);
    throw new UsageError(
      `There is no puzzle "${printable(id, 40, "...")}". An id has six digits: ballpark puzzle --list`,
    );
  }
  const puzzles = all.filter(
    ({ theme, level }) => theme === (values.theme ?? theme) && level === (values.level ?? level),
  );
  if (values.missed) return missedOnes(puzzles, context);
  if (values.list || puzzles.length === 0)
    return { puzzles, ending: () => "That theme has no puzzle at that level." };
  return openOnes(puzzles, progress);
}
