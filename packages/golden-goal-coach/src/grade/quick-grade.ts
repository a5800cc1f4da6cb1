import type { Contestant } from "@ballpark/arena";
import type { Context, GameEntry, Mark } from "@ballpark/play";
import type { GoldenGoal } from "../rules.ts";
import { type GradeOptions, gradeBot } from "./grade-bot.ts";
import type { Pacer } from "./pacer.ts";

/** An eighth of what `grade` takes. Only a bot whose answers vary is asked so often. */
const SAMPLES = 4;
const LIMIT_MS = 30_000;
/** By then a bot's pace is known, so a slow one need not use up the limit. */
const TRIAL_MS = 3000;

/** The grade at a cost that a whole class can bear. */
export async function quickGrade(
  { platform: { time } }: Context,
  entry: GameEntry,
  { who, bot }: { who: string; bot: Contestant },
  seed: string,
): Promise<Mark> {
  let startedAt: number | undefined;
  const pacer: Pacer = {
    rest: () => undefined,
    show(_, done, total) {
      startedAt ??= time.now();
      const spent = time.now() - startedAt;
      if (spent > TRIAL_MS && (spent / done) * total > LIMIT_MS)
        throw new Error("it answers too slowly to be graded here. Use `ballpark grade`");
    },
  };
  const pure = (
    Object.hasOwn(entry.bots, who) ? entry.bots[who] : undefined
  ) as GradeOptions["pure"];
  const options = { skill: false, samples: SAMPLES, seed, pure };
  const grade = await gradeBot(bot as Contestant<GoldenGoal>, options, pacer);
  const margin = grade.method === "sampled" ? grade.margin : undefined;
  return { value: Math.abs(grade.exploitability), margin };
}
