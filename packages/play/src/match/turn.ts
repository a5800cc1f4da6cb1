import type {
  ConfigOf,
  Game,
  GameOf,
  InputOf,
  MatchOf,
  Move,
  Replay,
  StateOf,
  StepOf,
} from "@ballpark/core";
import { Match } from "@ballpark/core";

/** A step that has been played, with the state it started from. */
export interface Turn<G extends Game = Game> extends StepOf<G> {
  readonly before: StateOf<G>;
  readonly move: Move<InputOf<G>>;
}

/** Adds each step of a match to a list, and takes off those that are taken back. */
export function collectTurns<G extends Game>(match: MatchOf<G>, turns: Turn<G>[]): void {
  match.watch({
    onStep: (move, { state, events }, before) => turns.push({ before, move, state, events }),
    onRestore: () => turns.splice(match.steps),
  });
}

/** The turns that a replay comes to. */
export function turnsOf<G extends Game>(
  game: GameOf<G>,
  { config, seed, moves }: Replay,
): Turn<G>[] {
  const match = new Match(game, config as Partial<ConfigOf<G>>, seed);
  const turns: Turn<G>[] = [];
  collectTurns<G>(match, turns);
  for (const move of moves) match.play(move as Move<InputOf<G>>);
  return turns;
}
