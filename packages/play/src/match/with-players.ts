import type { Game, Pair, Player } from "@ballpark/core";
import { Match, parseReplay, Recorder } from "@ballpark/core";
import type { Journal } from "@ballpark/platform";

/** Records a replay again with other players, as each of its lines vouches for the one before. */
export function withPlayers(
  game: Game,
  replay: string,
  players: Pair<Player>,
  journal: Journal,
): Recorder {
  const { config, seed, started, tags, moves } = parseReplay(replay);
  const match = new Match(game, config as object, seed);
  const recorder = new Recorder(match, (line) => journal.add(line), { players, started });
  for (const tag of tags) recorder.tag(tag);
  for (const move of moves) match.play(move);
  return recorder;
}
