import type { Contestant } from "@ballpark/arena";
import { freshSeed } from "@ballpark/platform";
import type { Context, GameEntry, Values } from "@ballpark/play";
import { botNamed } from "@ballpark/play/match";
import type { GoldenGoal } from "../rules.ts";
import { type Grade, type GradeOptions, gradeBot } from "./grade-bot.ts";
import { PlatformPacer } from "./pacer.ts";
import { gradeAsJson, gradeInWords } from "./report.ts";

interface GradeFlags extends Values {
  readonly bot: string;
  readonly samples: number;
  readonly skill?: boolean;
  readonly seed?: string;
  readonly moveTime?: number;
  readonly json?: boolean;
}

export async function grade(context: Context, entry: GameEntry, values: Values): Promise<void> {
  const { platform } = context;
  const flags = values as GradeFlags;
  const { samples, skill = false, seed = freshSeed(platform), moveTime: moveTimeMs } = flags;
  const { who, name, bot } = await botNamed(context, entry, flags.bot, { moveTimeMs, seed });
  const pure = (
    Object.hasOwn(entry.bots, who) ? entry.bots[who] : undefined
  ) as GradeOptions["pure"];
  const pacer = new PlatformPacer(platform);
  let result: Grade;
  try {
    result = await gradeBot(bot as Contestant<GoldenGoal>, { skill, samples, seed, pure }, pacer);
  } finally {
    pacer.clear();
    await bot.close?.();
  }
  const run = { bot: name ?? who, skill, seed };
  if (flags.json) platform.printer.json(gradeAsJson(result, run));
  else platform.printer.lines(gradeInWords(result, run));
}
