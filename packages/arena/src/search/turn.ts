import { inputsOf, type Seat } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";
import { Branch, bestOf, type Chooser } from "./branch.ts";

const CURIOSITY = 0.25;

/** A state in which one seat acts. It tries each input once, then by upper confidence bounds. */
export class Turn<Input extends string> implements Chooser<Input> {
  readonly #seat: Seat;
  readonly #random: Random;
  readonly #untried: Input[];
  readonly #branches: Branch<Input>[] = [];
  #visits = 0;

  constructor(seat: Seat, legal: readonly Input[], random: Random) {
    this.#seat = seat;
    this.#random = random;
    this.#untried = [...legal];
  }

  explore(spread: number): Branch<Input> {
    this.#visits++;
    if (this.#untried.length > 0) {
      const [input] = this.#untried.splice(this.#random.int(0, this.#untried.length - 1), 1);
      const branch = new Branch(inputsOf(this.#seat, input as Input), this.#random);
      this.#branches.push(branch);
      return branch;
    }
    // Roots in place of the usual logarithm, which differs between engines.
    return this.#best(CURIOSITY * spread * Math.sqrt(Math.sqrt(this.#visits)));
  }

  learn(): number {
    let total = 0;
    let weights = 0;
    // Squared, so that inputs that were tried and found wanting soon stop counting.
    for (const { value, visits } of this.#branches) {
      total += visits * visits * value;
      weights += visits * visits;
    }
    return total / weights;
  }

  decide(): Input {
    const most = Math.max(...this.#branches.map(({ visits }) => visits));
    const wellTried = this.#branches.filter(({ visits }) => 2 * visits >= most);
    const { p1, p2 } = this.#best(0, wellTried).inputs;
    return (p1 ?? p2) as Input;
  }

  #best(doubt: number, branches = this.#branches): Branch<Input> {
    const sign = this.#seat === 1 ? 1 : -1;
    return bestOf(branches, ({ value, visits }) => sign * value + doubt / Math.sqrt(visits));
  }
}
