import { Match, playOut } from "@ballpark/core";
import { messageOf } from "../cli/errors.ts";
import { printJson, printLines } from "../cli/output.ts";
import { plural } from "../format.ts";
import { botFor } from "../games/bot-loader.ts";
import type { AnyEntry } from "../games/entry.ts";
import { freshSeed } from "../games/players.ts";
import type { CommonFlags } from "../settings.ts";
import { Progress } from "./progress.ts";
import { Tally } from "./tally.ts";

export interface SimulateFlags extends CommonFlags {
  readonly p1: string;
  readonly p2: string;
  readonly games: number;
  readonly record?: string;
  readonly json?: boolean;
}

export async function simulate(entry: AnyEntry, flags: SimulateFlags): Promise<void> {
  const { games, seed = freshSeed() } = flags;
  const [first, second] = [await botFor(entry, flags.p1), await botFor(entry, flags.p2)];
  const configOf = entry.simulation({ ...flags, seed });
  const record =
    flags.record === undefined
      ? undefined
      : (await import("./record-games.ts")).recordInto(flags.record, [first, second]);
  const tally = new Tally();
  const progress = new Progress(games);
  try {
    for (let index = 0; index < games; index++) {
      const match = new Match(entry.game, configOf(index), `${seed}/${index}`);
      const save = record?.(match);
      let calls = 0;
      match.watch({ onStep: ({ call }) => call && calls++ });
      tally.add(playOut(match, [first.bot, second.bot]), match.steps - calls);
      save?.();
      progress.show(index + 1);
    }
  } catch (error) {
    throw new Error(`in game ${tally.games + 1} of seed ${seed}, ${messageOf(error)}`);
  } finally {
    progress.clear();
  }

  const summary = tally.summary();
  if (flags.json) return printJson({ ...summary, bots: [first.who, second.who], seed });
  const share = (value: number): string => `${(100 * value).toFixed(1)}%`;
  const count = (value: number): string => `${value} (${share(value / games)})`;
  const { wins, draws, interval, length } = summary;
  return printLines([
    `${entry.title}: ${plural(games, "game")}, seed ${seed}`,
    `Player 1, ${first.who}, wins ${count(wins[0])}; 95% interval ${interval.map(share).join(" to ")}`,
    `Player 2, ${second.who}, wins ${count(wins[1])}`,
    `Draws: ${count(draws)}`,
    `Length in ${entry.game.realTime ? "ticks" : "actions"}: mean ${length.mean.toFixed(1)}, shortest ${length.min}, longest ${length.max}`,
  ]);
}
