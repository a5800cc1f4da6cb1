// A bot that cannot start would forfeit every game, and the table would say that it had played.
import { ChannelBot } from "@ballpark/arena";
import { openingOf } from "@ballpark/arena/host";
import { Match, viewOf } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { actMessage, commandOf } from "@ballpark/play";
import { botStarter } from "./local-runner.ts";
import type { Series } from "./series.ts";

const USUAL_WAIT_MS = 10_000;
const SPARE_MS = 1000;

/** Starts each of these bots once, `jobs` at a time. Says what is wrong with those that fail, by their numbers. */
export async function checkStarts(
  context: Context,
  entry: GameEntry,
  series: Series,
  bots: readonly number[],
  jobs: number,
): Promise<Map<number, string>> {
  const startBot = botStarter(context, entry, series);
  const check = async (bot: number): Promise<void> => {
    const copy = await startBot(bot, 0);
    const { who = "", kind } = series.bots[bot] ?? {};
    if (kind === "program") await checkProgram(context.platform, entry, series, who);
    else if (copy instanceof ChannelBot) await copy.launch().finally(() => copy.close());
  };
  const problems = new Map<number, string>();
  const queue = bots.values();
  const work = async (): Promise<void> => {
    for (const bot of queue) await check(bot).catch((error) => problems.set(bot, messageOf(error)));
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return new Map([...problems].sort(([a], [b]) => a - b));
}

/** A program has started once it answers. One that ends first is tried with no question, which may be what ends it. */
async function checkProgram(
  { processes, time }: Platform,
  { game }: GameEntry,
  { configs, seed, startTimeMs = USUAL_WAIT_MS }: Series,
  who: string,
): Promise<void> {
  const endingAfter = (messages: readonly object[], waitMs: number): Promise<string | undefined> =>
    new Promise((resolve) => {
      const finish = (cause?: string): void => {
        cancel();
        channel?.kill();
        resolve(cause);
      };
      const cancel = time.after(waitMs, finish);
      const listener = { onLine: () => finish(), onClose: finish };
      const channel = processes?.program(commandOf(who) ?? "", listener);
      for (const message of messages) channel?.send(JSON.stringify(message));
    });

  const match = new Match(game, configs[0], `${seed}/start`);
  const { state } = match;
  const [seat = 1] = game.seats(state);
  const start = { type: "start", ...openingOf(match, seat) };
  const act = actMessage(game, {
    seat,
    state: viewOf(game, state, seat),
    legal: game.legal(state, seat),
  });
  const startedAt = time.now();
  if (!(await endingAfter([start, act], startTimeMs + SPARE_MS))) return;
  const cause = await endingAfter([start], 2 * (time.now() - startedAt) + SPARE_MS);
  if (cause) throw new Error(`the bot ${who} ${cause} before it was asked anything`);
}
