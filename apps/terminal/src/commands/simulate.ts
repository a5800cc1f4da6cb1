import type { Bot, Pair, Winner } from "@ballpark/core";
import { Match, playOut } from "@ballpark/core";
import type { Context } from "@ballpark/play/context.ts";
import { messageOf, UsageError } from "@ballpark/play/errors.ts";
import { plural } from "@ballpark/play/format.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import type { Values } from "@ballpark/play/games/options.ts";
import { botNamed } from "@ballpark/play/match/choose-players.ts";
import type { Participant } from "@ballpark/play/match/participants.ts";
import { MACHINE } from "@ballpark/play/match/participants.ts";
import { configOf, playedAlone } from "@ballpark/play/match/setup.ts";
import { seatIsEmpty } from "@ballpark/play/match/source.ts";
import { freshSeed } from "@ballpark/play/platform/platform.ts";
import { countPlayers, PluginError } from "@ballpark/plugin";
import { Progress } from "./progress.ts";
import { Tally } from "./tally.ts";

export interface SimulateFlags extends Values {
  readonly seed?: string;
  readonly p1: string;
  readonly p2?: string;
  readonly games?: number;
  readonly record?: string;
  readonly json?: boolean;
}

/** A plug-in's match that goes on for this long is taken never to end. */
const MAX_STEPS = { turns: 100_000, ticks: 1_000_000 };

export async function simulate(
  context: Context,
  entry: GameEntry,
  flags: SimulateFlags,
): Promise<void> {
  const { platform, notices } = context;
  const { games = 1000, seed = freshSeed(platform) } = flags;
  const config = configOf(platform, entry, { ...flags, seed }, { people: 0, isSolo: false });
  const first = await botNamed(platform, entry, flags.p1);
  const second = await opponentOf(context, entry, config, flags.p2);
  const isSolo = second.who === MACHINE.who;
  const configs = entry.alternate?.(config) ?? [
    config,
    entry.game.rematch?.(entry.game.parseConfig(config)) ?? config,
  ];
  const record =
    flags.record === undefined
      ? undefined
      : (await import("./record-games.ts")).recordInto(notices, flags.record, [first, second]);
  const tally = new Tally();
  const progress = new Progress(games);
  try {
    for (let index = 0; index < games; index++) {
      const match = new Match(entry.game, configs[index % 2] as object, `${seed}/${index}`);
      const save = record?.(match);
      let calls = 0;
      match.watch({ onStep: ({ call }) => call && calls++ });
      const winner = playToEnd(entry, match, [first.bot, second.bot]);
      const score = isSolo ? entry.game.score?.(match.state)[0] : undefined;
      tally.add(winner, match.steps - calls, score);
      save?.();
      progress.show(index + 1);
    }
  } catch (error) {
    throw new Error(`in game ${tally.games + 1} of seed ${seed}, ${messageOf(error)}`);
  } finally {
    progress.clear();
  }

  const summary = tally.summary();
  if (flags.json) return platform.printer.json({ ...summary, bots: [first.who, second.who], seed });
  const share = (value: number): string => `${(100 * value).toFixed(1)}%`;
  const count = (value: number): string => `${value} (${share(value / games)})`;
  const { wins, draws, interval, length, score } = summary;
  return platform.printer.lines([
    `${entry.title}: ${plural(games, "game")}, seed ${seed}`,
    `Player 1, ${first.who}, wins ${count(wins[0])}; 95% interval ${interval.map(share).join(" to ")}`,
    isSolo ? `Losses: ${count(wins[1])}` : `Player 2, ${second.who}, wins ${count(wins[1])}`,
    `Draws: ${count(draws)}`,
    `Length in ${entry.game.realTime ? "ticks" : "actions"}: mean ${length.mean.toFixed(1)}, shortest ${length.min}, longest ${length.max}`,
    ...(score
      ? [`Score: mean ${score.mean.toFixed(1)}, lowest ${score.min}, highest ${score.max}`]
      : []),
  ]);
}

function playToEnd({ game, path }: GameEntry, match: Match, bots: Pair<Bot>): Winner | null {
  if (path === undefined) return playOut(match, bots);
  const maxSteps = MAX_STEPS[game.realTime ? "ticks" : "turns"];
  const winner = playOut(match, bots, { maxSteps });
  if (winner !== null) return winner;
  throw new PluginError(path, `the match has no end after ${maxSteps} steps`);
}

async function opponentOf(
  { platform, notices }: Context,
  entry: GameEntry,
  config: object,
  name: string | undefined,
): Promise<Participant & { readonly bot: Bot }> {
  if (countPlayers(entry, config) === 2) {
    if (name !== undefined) return botNamed(platform, entry, name);
    throw new UsageError(`${entry.title} is for two, so it needs --p2 <bot> too.`);
  }
  if (name !== undefined) notices.tell(playedAlone(entry));
  const bot = (): never => {
    throw seatIsEmpty(entry);
  };
  return { ...MACHINE, bot };
}
