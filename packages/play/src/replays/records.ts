// Records are worked out from the replays, and never from a cache, so they cannot be out of date.

import { ofSeat, otherSeat, type ReplayEnd, type ReplaySummary } from "@ballpark/core";
import type { Context } from "../context.ts";
import { messageOf } from "../errors.ts";
import type { Achievement } from "../games/entry.ts";
import type { Library } from "../games/library.ts";
import { counts, HUMAN, isSolo } from "../match/participants.ts";
import { breathe } from "../platform/platform.ts";
import { achievementOf, tableSizeOf } from "./achievement.ts";
import { checkLines, loadSummary } from "./load-replay.ts";

export interface HighScore extends Achievement {
  readonly game: string;
  readonly name: string;
  /** 1 for the best of its category. */
  readonly rank: number;
  readonly date: string;
  readonly replay: string;
}

export interface Result {
  readonly game: string;
  readonly name: string;
  readonly opponent: string;
  wins: number;
  losses: number;
  draws: number;
  /** The latest of these games. */
  readonly replay: string;
}

export interface Records {
  readonly highScores: readonly HighScore[];
  readonly results: readonly Result[];
  /** A message for each file that was left out. */
  readonly problems: readonly string[];
}

type Finished = ReplaySummary & { readonly end: ReplayEnd; readonly path: string };

const FILES_PER_SLICE = 200;

/** Reads every finished game, in slices so that a screen stays alive. */
export async function loadRecords(context: Context): Promise<Records> {
  const { platform, library } = context;
  const games: Finished[] = [];
  const problems: string[] = [];
  for (const [index, { path, status }] of platform.store.games().entries()) {
    if (index % FILES_PER_SLICE === FILES_PER_SLICE - 1) await breathe(platform);
    if (status !== "finished") continue;
    try {
      const summary = loadSummary(context, path);
      if (!summary.end) problems.push(`${path} is cut short: its game has no end.`);
      else if (counts(summary.tags)) games.push(Object.assign(summary, { end: summary.end, path }));
    } catch (error) {
      problems.push(messageOf(error));
    }
  }

  // Only the ends of each file have been read, and a record must open its replay.
  const opens = ({ path }: Finished): boolean => {
    try {
      checkLines(platform.store, path);
      return true;
    } catch (error) {
      problems.push(messageOf(error));
      return false;
    }
  };
  const highScores = highScoresOf(library, games, opens);
  // A game that is played alone and keeps no score is only won or lost.
  const hasScores = new Set([
    ...library.builtIn.map(({ game }) => game.id),
    ...highScores.map(({ game }) => game),
  ]);
  const contests = games.filter(
    (game) => !isSolo({ participants: game.players }) || !hasScores.has(game.game),
  );
  return { highScores, results: resultsOf(contests, opens), problems };
}

function highScoresOf(
  library: Library,
  games: readonly Finished[],
  opens: (game: Finished) => boolean,
): HighScore[] {
  const scored = games.flatMap((game) => {
    const achievement = achievementOf(library, game);
    return achievement ? [{ game, achievement }] : [];
  });
  // Oldest first, so that a score that is only equalled keeps its place.
  scored.reverse().sort((a, b) => b.achievement.score - a.achievement.score);
  const categories = new Map<string, HighScore[]>();
  for (const { game, achievement } of scored) {
    const key = `${game.game} ${achievement.category}`;
    const best = categories.get(key) ?? [];
    if (best.length === tableSizeOf(library, game.game).places || !opens(game)) continue;
    const { name } = game.players[0];
    categories.set(key, [
      ...best,
      {
        game: game.game,
        name,
        rank: best.length + 1,
        ...achievement,
        date: game.started,
        replay: game.path,
      },
    ]);
  }
  return [...categories.values()].flat();
}

function resultsOf(games: readonly Finished[], opens: (game: Finished) => boolean): Result[] {
  const results = new Map<string, Result>();
  for (const game of games) {
    const sides = sidesOf(game);
    if (!sides) continue;
    const key = JSON.stringify([game.game, sides.name, sides.opponent]);
    if (!results.has(key) && !opens(game)) continue;
    const result = results.get(key) ?? {
      game: game.game,
      name: sides.name,
      opponent: sides.opponent,
      wins: 0,
      losses: 0,
      draws: 0,
      replay: game.path,
    };
    if (game.end.winner === "draw") result.draws++;
    else result[game.end.winner === sides.seat ? "wins" : "losses"]++;
    results.set(key, result);
  }
  return [...results.values()];
}

/** Whose result a game is, and against whom. Two bots have none. */
function sidesOf({
  players,
}: ReplaySummary): { seat: 1 | 2; name: string; opponent: string } | undefined {
  const seat = players[0].who === HUMAN ? 1 : 2;
  const [own, other] = [ofSeat(players, seat), ofSeat(players, otherSeat(seat))];
  return own.who === HUMAN ? { seat, name: own.name, opponent: other.name } : undefined;
}
