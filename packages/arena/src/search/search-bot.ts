import type { Bot, Game } from "@ballpark/core";
import { chooseAim } from "./aim.ts";
import { Simulator } from "./simulator.ts";
import { Tree } from "./tree.ts";

/** How hard a {@link searchBot} thinks. */
export interface SearchOptions {
  /** About how many steps of the rules it tries for one decision; 10,000 by default. */
  readonly steps?: number | undefined;
}

/**
 * A bot for any turn-based game, by Monte Carlo tree search. It knows only the rules, and rolls its
 * own dice from `view.random`, so it cannot foresee the match's and plays the same for a seed.
 * When both seats act at once, it mixes its inputs. It does not see the referee's clock or calls.
 */
export function searchBot<Config, State, Input extends string, Event>(
  game: Game<Config, State, Input, Event>,
  { steps = 10_000 }: SearchOptions = {},
): Bot<State, Input> {
  if (!(Number.isSafeInteger(steps) && steps > 0)) {
    throw new RangeError(`A search needs a whole number of steps above 0, not ${steps}`);
  }
  return ({ state, seat, legal, random }) => {
    if (game.winner(state) !== null) throw new RangeError("Nothing to search: the match is over");
    if (legal.length === 1) return legal[0] as Input;
    const simulator = new Simulator<State, Input>(game, random, steps);
    const tree = new Tree(simulator, chooseAim(simulator, state, seat), state, legal.length);
    do tree.grow();
    while (simulator.steps < steps);
    return tree.decide(seat);
  };
}
