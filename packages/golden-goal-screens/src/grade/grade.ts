import type { Contestant } from "@ballpark/arena";
import type { CommandContext, GameEntry } from "@ballpark/play/games/entry.ts";
import type { Values } from "@ballpark/play/games/options.ts";
import { botNamed } from "@ballpark/play/match/choose-players.ts";
import { breathe, freshSeed, type Platform } from "@ballpark/play/platform/platform.ts";
import type { GoldenGoal } from "../rules.ts";
import { gradeBot } from "./grade-bot.ts";
import type { Pacer } from "./pacer.ts";
import { gradeAsJson, gradeInWords } from "./report.ts";

interface GradeFlags {
  readonly bot: string;
  readonly samples: number;
  readonly skill?: boolean;
  readonly seed?: string;
  readonly moveTime?: number;
  readonly json?: boolean;
}

/** The longest that Ctrl+C has to wait. */
const SLICE_MS = 20;

export async function grade(
  context: CommandContext,
  entry: GameEntry,
  values: Values,
): Promise<void> {
  const { platform } = context;
  const flags = values as unknown as GradeFlags;
  const { samples, skill = false, seed = freshSeed(platform) } = flags;
  const { who, bot } = await botNamed(platform, entry, flags.bot);
  const pure = Object.hasOwn(entry.bots, who) ? entry.bots[who] : undefined;
  const result = await gradeBot(
    { act: bot } as Contestant<GoldenGoal>,
    { skill, samples, seed, pure: pure as never },
    pacerOf(platform),
  );
  const run = { bot: who, skill, seed };
  if (flags.json) platform.printer.json(gradeAsJson(result, run));
  else platform.printer.lines(gradeInWords(result, run));
}

function pacerOf(platform: Platform): Pacer {
  let restAt = 0;
  return {
    show() {},
    rest() {
      const now = platform.time.now();
      if (now < restAt) return undefined;
      restAt = now + SLICE_MS;
      return breathe(platform);
    },
  };
}
