// Records are worked out from the replays, so they cannot be out of date.

import { ofSeat, otherSeat, type ReplayEnd, type ReplaySummary } from "@ballpark/core";
import { messageOf, yieldToEvents } from "@ballpark/platform";
import type { HighScore as Achievement } from "@ballpark/plugin";
import type { Context } from "../context.ts";
import { counts, HUMAN, isSolo } from "../match/participants.ts";
import { identityOf, withoutCopies } from "./copies.ts";
import { checkLines, loadSummary } from "./load-replay.ts";
import { achievementOf, tableSizeOf, tablesOf } from "./ranking.ts";

export interface HighScore extends Achievement {
  readonly game: string;
  /** The game's `rulesVersion`. */
  readonly rules: number;
  readonly name: string;
  /** 1 for the best of its category. */
  readonly rank: number;
  readonly date: string;
  readonly replay: string;
}

export interface Result {
  readonly game: string;
  /** The game's `rulesVersion`. */
  readonly rules: number;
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

type Finished = ReplaySummary & {
  readonly end: ReplayEnd;
  readonly path: string;
  readonly identity: string;
};

const FILES_PER_SLICE = 200;

/** Reads every finished game, in slices so that a screen stays alive. */
export async function loadRecords(context: Context): Promise<Records> {
  const { platform, library } = context;
  await library.loadRankers();
  const files: Finished[] = [];
  const problems: string[] = [];
  for (const [index, { path, status }] of platform.store.games().entries()) {
    if (index % FILES_PER_SLICE === FILES_PER_SLICE - 1) await yieldToEvents(platform);
    if (status !== "finished") continue;
    try {
      const summary = loadSummary(context, path);
      if (!summary.end) problems.push(`${path} is cut short: its game has no end.`);
      else if (counts(summary.tags))
        files.push(
          Object.assign(summary, { end: summary.end, path, identity: identityOf(summary) }),
        );
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  const games = withoutCopies(platform.store, files);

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
  const highScores = highScoresOf(context, games, opens);
  // A game that is played alone and keeps no score is only won or lost.
  const scoring = new Set(highScores.map(({ game, rules }) => `${game} ${rules}`));
  const contests = games.filter(
    ({ game, rules, players }) =>
      !isSolo({ participants: players }) ||
      !(library.rankerOf(game) || scoring.has(`${game} ${rules}`)),
  );
  return { highScores, results: resultsOf(contests, opens), problems };
}

function highScoresOf(
  context: Context,
  games: readonly Finished[],
  opens: (game: Finished) => boolean,
): HighScore[] {
  const { library } = context;
  const scores = games.flatMap((finished) => {
    const achievement = achievementOf(context, finished);
    return achievement ? [{ game: finished.game, path: finished.path, achievement, finished }] : [];
  });
  return tablesOf(library, scores, ({ finished }) => opens(finished)).flatMap((rows) =>
    rows
      .filter(({ game }, index) => index < tableSizeOf(library, game).places)
      .map(({ game, path, achievement, finished }, index) => ({
        ...achievement,
        game,
        rules: finished.rules,
        name: finished.players[0].name,
        rank: index + 1,
        date: finished.started,
        replay: path,
      })),
  );
}

function resultsOf(games: readonly Finished[], opens: (game: Finished) => boolean): Result[] {
  const results = new Map<string, Result>();
  for (const game of games) {
    const sides = sidesOf(game);
    if (!sides) continue;
    const key = JSON.stringify([game.game, game.rules, sides.name, sides.opponent]);
    if (!results.has(key) && !opens(game)) continue;
    const result = results.get(key) ?? {
      game: game.game,
      rules: game.rules,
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
