// A bot that cannot start would forfeit every game, and the table would say that it had played.
import { ChannelBot } from "@ballpark/arena";
import { openingOf } from "@ballpark/arena/host";
import { Match, viewOf } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { actMessage, programOf } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";
import { botStarter } from "./local-runner.ts";
import type { Series } from "./series.ts";

const USUAL_WAIT_MS = 10_000;
const SPARE_MS = 1000;
/** A start that takes longer may hang, so the next one begins beside it. */
const TURN_MS = 500;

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
    const named = series.bots[bot];
    if (named?.kind === "program") await checkProgram(context.platform, entry, series, named);
    else if (copy instanceof ChannelBot) await copy.launch().finally(() => copy.close());
  };
  const problems = new Map<number, string>();
  const queue = bots.values();
  const checks: Promise<unknown>[] = [];
  const work = async (): Promise<void> => {
    for (const bot of queue)
      await new Promise<void>((next) => {
        const cancel = context.platform.time.after(TURN_MS, next);
        const checked = check(bot).catch((error) => problems.set(bot, messageOf(error)));
        checks.push(checked.then(cancel).then(next));
      });
  };
  await Promise.all(Array.from({ length: jobs }, work));
  await Promise.all(checks);
  return new Map([...problems].sort(([a], [b]) => a - b));
}

/** With neither, the program has answered. */
interface Outcome {
  readonly ending?: string;
  readonly isSilent?: boolean;
}

/** A program has started once it answers. One that ends first is tried with no question, which may be what ends it. */
async function checkProgram(
  { processes, time }: Platform,
  { game }: GameEntry,
  { configs, seed, moveTimeMs = 0, startTimeMs = USUAL_WAIT_MS }: Series,
  bot: NamedBot,
): Promise<void> {
  const outcomeOf = (messages: readonly object[], waitMs: number): Promise<Outcome> =>
    new Promise((resolve) => {
      const finish = (outcome: Outcome): void => {
        cancel();
        channel?.kill();
        resolve(outcome);
      };
      // Time in the queue for a processor is given back.
      const wait = (ms: number, starvedMs: number): (() => void) =>
        time.after(ms, () => {
          const owedMs = (channel?.starvedMs?.() ?? 0) - starvedMs;
          if (owedMs < SPARE_MS) finish({ isSilent: true });
          else cancel = wait(owedMs, starvedMs + owedMs);
        });
      let cancel = wait(waitMs, 0);
      const channel = processes?.program(programOf(bot), {
        onLine: () => finish({}),
        onClose: (ending) => finish({ ending }),
      });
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
  const waitMs = startTimeMs + Math.max(moveTimeMs, SPARE_MS);
  const asked = await outcomeOf([start, act], waitMs);
  // It may hang only in this position, which is no reason to stop a whole call.
  if (asked.isSilent && bot.isSubmitted)
    throw new Error(
      `the bot ${bot.who} gave no first answer in ${waitMs / 1000} s. If it needs longer to load, raise --start-time`,
    );
  if (!asked.ending) return;
  const { ending } = await outcomeOf([start], 2 * (time.now() - startedAt) + SPARE_MS);
  if (ending) throw new Error(`the bot ${bot.who} ${ending} before it was asked anything`);
}
