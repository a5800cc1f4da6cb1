// A pipe to another process costs more than a whole decision. So where no clock is kept, a worker plays
// the games with the user's modules loaded beside them, and notes each question for its parent to read.

import type { Contestant } from "@ballpark/arena";
import type { Bot, Seat } from "@ballpark/core";
import type { Platform } from "@ballpark/platform/platform.ts";
import { loadBotHere } from "@ballpark/play/bots/load-bot-here.ts";
import { SeededMath } from "@ballpark/play/bots/seeded-math.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { describeState } from "@ballpark/play/games/entry.ts";
import { LocalRunner } from "./local-runner.ts";
import type { Series } from "./series.ts";
import { loadingSeed } from "./series.ts";

/** What a bot of the series is busy with: loading, or a question. */
export type Noted = readonly [
  serial: number,
  bot: number,
  question?: readonly [game: number, seat: Seat, state: unknown],
];

/** What a note says. It may be empty, or caught in the middle of a write. */
export function readNoted(text: string): Noted | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function openNotedRunner(
  platform: Platform,
  entry: GameEntry,
  series: Series,
  writeNote: (text: string) => void,
): Promise<LocalRunner> {
  const describe = (state: unknown): string => describeState(entry, state);
  const contestants: Contestant[] = [];
  const math = new SeededMath();
  let serial = 0;
  for (const [number, { who, kind }] of series.bots.entries()) {
    const note = (seat: number, state: string): void =>
      writeNote(`[${serial++},${number},[${runner.game},${seat},${state}]]`);
    writeNote(kind === "module" ? `[${serial++},${number}]` : "");
    const load = async (): Promise<Bot> =>
      kind === "module"
        ? loadBotHere(platform.modules, who, describe, note)
        : (entry.bots[who] as Bot);
    const bot = await (kind === "ours" ? load() : math.load(loadingSeed(series, number, 0), load));
    const inPlugin: Bot = (view) => {
      if (kind === "plug-in") note(view.seat, JSON.stringify(view.state));
      const input = bot(view);
      // If the plug-in's rules hang next, that is not the bot's doing.
      writeNote("");
      return input;
    };
    contestants.push({ act: entry.path && kind !== "ours" ? inPlugin : bot });
  }
  const runner: LocalRunner = new LocalRunner(
    platform,
    entry,
    series,
    async (bot) => contestants[bot] as Contestant,
  );
  return runner;
}
