import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";
import { Branch, type Chooser } from "./branch.ts";

const WANDERING = 0.15;

interface Option<Input> {
  readonly input: Input;
  readonly index: number;
  /** How much better the seat would have done with it, never below 0. It is played in proportion. */
  weight: number;
  /** Its share of the mixes so far. */
  played: number;
}

/**
 * A state in which both seats act. Each picks by its own regrets, blind to the other's pick, and
 * the mean of its mixes tends to one that cannot be exploited (regret matching).
 */
export class SimultaneousTurn<Input extends string> implements Chooser<Input> {
  readonly #options: Pair<Option<Input>[]>;
  readonly #random: Random;
  readonly #branches = new Map<number, Branch<Input>>();
  #picks!: Pair<Option<Input>>;
  #visits = 0;
  #value = 0;

  constructor(legal: Pair<readonly Input[]>, random: Random) {
    const optionsOf = (inputs: readonly Input[]): Option<Input>[] =>
      inputs.map((input, index) => ({ input, index, weight: 0, played: 0 }));
    this.#options = [optionsOf(legal[0]), optionsOf(legal[1])];
    this.#random = random;
  }

  explore(): Branch<Input> {
    this.#visits++;
    const [first, second] = [this.#pick(this.#options[0]), this.#pick(this.#options[1])];
    this.#picks = [first, second];
    const place = this.#placeOf(first, second);
    const branch =
      this.#branches.get(place) ?? new Branch({ p1: first.input, p2: second.input }, this.#random);
    this.#branches.set(place, branch);
    return branch;
  }

  learn(): number {
    const [first, second] = this.#picks;
    const got = this.#valueOf(first, second);
    // Later visits know more, so each counts by its number, here and in `played`.
    this.#value += (2 * (got - this.#value)) / (this.#visits + 1);
    for (const option of this.#options[0])
      option.weight = Math.max(0, option.weight + this.#valueOf(option, second) - got);
    for (const option of this.#options[1])
      option.weight = Math.max(0, option.weight + got - this.#valueOf(first, option));
    return this.#value;
  }

  decide(seat: Seat): Input {
    const mix = ofSeat(this.#options, seat).map(({ input, played }) => ({ input, weight: played }));
    return this.#random.weighted(mix).input;
  }

  #pick(options: readonly Option<Input>[]): Option<Input> {
    const regret = options.reduce((sum, { weight }) => sum + weight, 0);
    for (const option of options)
      option.played += this.#visits * (regret > 0 ? option.weight / regret : 1 / options.length);
    const wanders = regret === 0 || this.#random.float() < WANDERING;
    return wanders ? this.#random.pick(options) : this.#random.weighted(options);
  }

  #placeOf(first: Option<Input>, second: Option<Input>): number {
    return first.index * this.#options[1].length + second.index;
  }

  #valueOf(first: Option<Input>, second: Option<Input>): number {
    return this.#branches.get(this.#placeOf(first, second))?.value ?? this.#value;
  }
}
