// A bot that fails in game after game would cost a wait or a new process for each. Its trial
// depends on nothing but itself and the seed, so no other entry can change the verdict.
import type { Context, GameEntry } from "@ballpark/play";
import { findBot, usualBot } from "@ballpark/play/match";
import { botStarter, LocalRunner } from "./local-runner.ts";
import type { Series } from "./series.ts";

export const TRIAL_GAMES = 10;
const FAILS_AT = 5;
export const UNPLAYED = "forfeits its games unplayed";

/** Why a bot forfeits its games unplayed, or `null` if it has passed. */
export type Verdict = string | null;

/** Plays a bot against one of the game's own, until the verdict is certain. */
export async function trialOf(
  context: Context,
  entry: GameEntry,
  { bots, ...rules }: Series,
  bot: number,
): Promise<Verdict> {
  const rival = ["medium", "random"].find((name) => name in entry.bots) ?? usualBot(entry);
  const series: Series = {
    ...rules,
    bots: bots.slice(bot, bot + 1).concat(findBot(context.platform, entry, rival)),
    ids: undefined,
    seed: `${rules.seed}/trial`,
    isRecorded: false,
  };
  const startBot = botStarter(context, entry, series);
  const runner = new LocalRunner(context.platform, entry, series, startBot);
  const causes: string[] = [];
  try {
    for (let game = 0; game - causes.length <= TRIAL_GAMES - FAILS_AT; game++) {
      const { results, failure } = await runner.play({ first: game, count: 1, isLast: false });
      if (failure)
        throw new Error(`in trial game ${game + 1} of seed ${rules.seed}, ${failure.cause}`);
      causes.push(...results.flatMap(({ forfeit }) => forfeit?.cause ?? []));
      if (causes.length === FAILS_AT)
        return `${UNPLAYED}, as it failed in ${FAILS_AT} of ${game + 1} trial games. In the first, ${causes[0]}`;
    }
    return null;
  } finally {
    await runner.close();
  }
}
