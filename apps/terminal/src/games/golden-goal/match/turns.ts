import { Match, type MatchWatcher, type Move, type Step } from "@ballpark/core";
import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
} from "@ballpark/golden-goal";

/** A step that has been played, with the state it started from. */
export interface Turn extends Step<GoldenGoalState, GoldenGoalEvent> {
  readonly before: GoldenGoalState;
  readonly move: Move<Action>;
}

export function onTurn(
  listener: (turn: Turn) => void,
): MatchWatcher<GoldenGoalState, Action, GoldenGoalEvent> {
  return { onStep: (move, step, before) => listener({ before, move, ...step }) };
}

/** The turns that recorded moves come to. */
export function turnsOf({
  config,
  seed,
  moves,
}: {
  config: Partial<GoldenGoalConfig>;
  seed: string;
  moves: readonly Move[];
}): Turn[] {
  const match = new Match(goldenGoal, config, seed);
  const turns: Turn[] = [];
  match.watch(onTurn((turn) => turns.push(turn)));
  for (const move of moves) match.play(move as Move<Action>);
  return turns;
}
