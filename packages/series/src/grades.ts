// The grades of a tournament's bots. Workers find them, as the solving takes longer than the asking.
import type { Channel } from "@ballpark/arena";
import type { Processes } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import type { CommandExtras, Context, GameEntry, Grading, Mark } from "@ballpark/play";
import { botStarter } from "./local-runner.ts";
import type { Series } from "./series.ts";

/** A grade, or why there is none. */
export type Graded = Mark | { readonly cause: string };

export function gradingOf(entry: GameEntry): Grading | undefined {
  const extras: CommandExtras | undefined = entry.extras;
  return extras?.grading;
}

/** A worker's side. */
export async function gradeHere(
  context: Context,
  entry: GameEntry,
  series: Series,
  number: number,
): Promise<Graded | undefined> {
  try {
    const bot = await botStarter(context, entry, series)(number, 0);
    const player = { who: series.bots[number]?.who ?? "", bot };
    return await gradingOf(entry)
      ?.grade(context, entry, player, series.seed)
      .finally(() => bot.close?.());
  } catch (error) {
    return { cause: messageOf(error) };
  }
}

/** Grades these bots, `jobs` at a time. One whose worker dies is passed over. */
export async function gradeAll(
  processes: Processes,
  series: Series,
  bots: readonly number[],
  jobs: number,
  onGraded: (bot: number, graded: Graded) => void,
): Promise<void> {
  const queue = bots.values();
  const work = async (): Promise<void> => {
    let channel: Channel | undefined;
    let answer: (line?: string) => void;
    for (const grade of queue) {
      const line = await new Promise<string | undefined>((resolve) => {
        answer = resolve;
        channel ??= processes.worker("series", {
          onLine: (reply) => answer(reply),
          onClose: () => answer(),
        });
        channel.send(JSON.stringify({ series, grade }));
      });
      if (line === undefined) channel = undefined;
      else onGraded(grade, JSON.parse(line));
    }
    await channel?.close();
  };
  await Promise.all(Array.from({ length: Math.min(jobs, bots.length) }, work));
}
