// A replay only grows, so of two that start alike, the longer is the same game, played on.

import { isReplayIntact, parseReplaySummary } from "@ballpark/core";
import type { NewGame, Platform, Status } from "@ballpark/platform";
import { yieldToEvents } from "@ballpark/platform";
import type { SavedGame } from "./backup-text.ts";

export const GAMES_PER_SLICE = 200;

export interface OwnGame {
  readonly path?: string;
  readonly status: Status;
  readonly replay: string;
}

/** Stores those of `theirs` that are not among `ours`, and gives their number. */
export async function addGames(
  platform: Platform,
  ours: readonly OwnGame[],
  theirs: readonly SavedGame[],
): Promise<number> {
  const { store } = platform;
  const byFirstLine = new Map<string, OwnGame[]>();
  const twinsOf = (lines: string): OwnGame[] => {
    const [first = ""] = lines.split("\n", 1);
    if (!byFirstLine.has(first)) byFirstLine.set(first, []);
    return byFirstLine.get(first) as OwnGame[];
  };
  for (const game of ours) {
    const replay = wholeLines(game.replay);
    twinsOf(replay).push({ ...game, replay });
  }
  let count = 0;
  for (let start = 0; start < theirs.length; start += GAMES_PER_SLICE) {
    const added: NewGame[] = [];
    const outgrown: OwnGame[] = [];
    for (const { finished, replay: text } of theirs.slice(start, start + GAMES_PER_SLICE)) {
      const replay = wholeLines(text);
      const twins = twinsOf(replay);
      if (twins.some((twin) => twin.replay.startsWith(replay))) continue;
      const isOutgrown = (twin: OwnGame): boolean =>
        twin.status === "unfinished" && replay.startsWith(twin.replay) && isReplayIntact(replay);
      outgrown.push(...twins.filter(isOutgrown));
      const status = finished ? "finished" : "unfinished";
      twins.push({ status, replay });
      added.push({ ...namingOf(text, platform.date()), status, text });
    }
    await store.addGames(added);
    for (const { path } of outgrown) store.journal("", () => {}, path).discard();
    count += added.length;
    await yieldToEvents(platform);
  }
  return count;
}

/** Without what an editor adds, and without a last line that a crash has cut short. */
function wholeLines(replay: string): string {
  const lines = replay
    .trim()
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length > 1 && !/"check":"\w+"\}$/.test(lines.at(-1) ?? "")) lines.pop();
  return `${lines.join("\n")}\n`;
}

/** These go into a file's name, so only a plain word and a time that has been will do. */
function namingOf(replay: string, now: number): Pick<NewGame, "gameId" | "time"> {
  try {
    const { game, started } = parseReplaySummary(replay, "");
    return {
      gameId: /^[\w-]{1,32}$/.test(game) ? game : "game",
      time: Math.max(0, Math.min(Date.parse(started) || 0, now)),
    };
  } catch {
    // It was damaged before it was saved, and is kept as it was there.
    return { gameId: "game", time: 0 };
  }
}
