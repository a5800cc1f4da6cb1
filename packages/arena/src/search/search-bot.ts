import type { Bot, Game } from "@ballpark/core";
import { SystemTime, type Time } from "@ballpark/rng-clock";
import { chooseAim } from "./aim.ts";
import { InformationTree } from "./information-tree.ts";
import { Simulator } from "./simulator.ts";
import { Tree } from "./tree.ts";

/** How hard a {@link searchBot} thinks. */
export interface SearchOptions {
  /** About how many steps of the rules it tries for one decision; by default 10,000, or 40,000 in a game with secrets. */
  readonly steps?: number | undefined;
  /** Cuts a decision short after about so long. One that takes over 80% of it may differ between runs. */
  readonly limit?: { readonly ms: number; readonly time?: Pick<Time, "now"> } | undefined;
}

/**
 * A bot for any turn-based game, by Monte Carlo tree search. It knows only the rules, and rolls its
 * own dice from `view.random`, so it cannot foresee the match's and plays the same for a seed.
 * When both seats act at once, it mixes its inputs. It does not see the referee's clock or calls.
 * In a game with a `view` it searches the states that `imagine` makes up, and throws if there is none.
 */
export function searchBot<Config, State, Input extends string, Event>(
  game: Game<Config, State, Input, Event>,
  { steps = game.view ? 40_000 : 10_000, limit }: SearchOptions = {},
): Bot<State, Input> {
  if (!(Number.isSafeInteger(steps) && steps > 0)) {
    throw new RangeError(`A search needs a whole number of steps above 0, not ${steps}`);
  }
  if (game.view && !game.imagine) {
    throw new TypeError(`${game.id} has a view but no imagine, so a search has no state to try`);
  }
  const time = limit?.time ?? new SystemTime();
  return ({ state: seen, seat, legal, random }) => {
    const startedAt = time.now();
    const timeUsed = (): number => (limit ? (time.now() - startedAt) / limit.ms : 0);
    const simulator = new Simulator<State, Input>(game, random, steps, timeUsed);
    const state = simulator.imagine(seen, seat);
    if (game.winner(state) !== null) throw new RangeError("Nothing to search: the match is over");
    if (legal.length === 1) return legal[0] as Input;
    const aim = chooseAim(simulator, state, seat);
    const tree = game.view
      ? new InformationTree(simulator, aim, { state: seen, seat, legal })
      : new Tree(simulator, aim, state, legal.length);
    do tree.grow();
    while (simulator.steps < steps && timeUsed() < 1);
    return tree.decide(seat);
  };
}
