// The dice are quick, not secret: a few rolls give their key away, and with it every later roll.
// So in a real-time match that can be watched, each roll has a key of its own, as a network kick has.

import { type Game, Match, type Move, type Step } from "@ballpark/core";
import { Dice } from "@ballpark/rng-clock";
import { type Entropy, hash, newSecret } from "./secrets.ts";
import { needsRoll } from "./turn-rules.ts";

const KEYED = "keyed-";

/** What a spectator's match has in place of the seed. No roll that matters comes from it. */
export const STAND_IN_SEED = "watched";

/** A seed that asks both sides for a key for each roll. */
export function newKeyedSeed(entropy: Entropy): string {
  return KEYED + newSecret(entropy).slice(0, 32);
}

/** The match that two sides agree on. A move has a key only if it could not do without. */
export function newMatch<Config, State, Input extends string, Event>(
  game: Game<Config, State, Input, Event>,
  config: Config,
  seed: string,
): Match<Config, State, Input, Event> {
  return new (game.realTime && seed.startsWith(KEYED) ? KeyedMatch : Match)(game, config, seed);
}

/** The move with the key of its roll, if the match has such keys and the move needs a roll. */
export function withKey<Input extends string>(match: Match, move: Move<Input>): Move<Input> {
  const { seed, steps } = match;
  if (!seed.startsWith(KEYED) || !needsRoll(match, move)) return move;
  return { ...move, key: hash(seed, steps) };
}

class KeyedMatch<Config, State, Input extends string, Event> extends Match<
  Config,
  State,
  Input,
  Event
> {
  /** What a replay and a spectator roll for a move without a key. */
  readonly #fallBacks = [new Dice(this.seed), new Dice(STAND_IN_SEED)];

  override play(move: Move<Input>): Step<State, Event> {
    const keyed = withKey(this, move);
    return super.play(keyed.key !== undefined && this.#matters(move, keyed.key) ? keyed : move);
  }

  /** By default a plug-in claims to need every roll, and a key for each tick would swell its replay. */
  #matters(move: Move<Input>, key: string): boolean {
    const outcome = (dice: Dice): string =>
      JSON.stringify(this.game.step(this.state, move, dice.roll(this.steps)));
    const wanted = outcome(new Dice(key));
    return this.#fallBacks.some((dice) => outcome(dice) !== wanted);
  }
}
