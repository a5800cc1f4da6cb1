import type { Inputs, Seat } from "@ballpark/core";
import type { Random } from "@ballpark/rng-clock";

const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/** One choice of inputs in a state, and what chance has made of it. */
export class Branch<Input extends string> {
  readonly inputs: Inputs<Input>;
  visits = 0;
  /** The key of the state that it last led to. */
  lastKey = "";
  #total = 0;
  #roll: number;
  readonly #outcomes = new Map<object, { count: number; worth: number }>();

  constructor(inputs: Inputs<Input>, random: Random) {
    this.inputs = inputs;
    this.#roll = random.float();
  }

  /** The mean worth of its outcomes, by how often each came up. */
  get value(): number {
    return this.#total / this.visits;
  }

  /** Rolls that are spread evenly find the odds sooner than independent ones. */
  nextRoll(): number {
    this.#roll = (this.#roll + GOLDEN_SECTION) % 1;
    return this.#roll;
  }

  /** Counts an outcome. Its worth is better known by now, so it replaces that of earlier visits. */
  record(outcome: object, worth: number): void {
    const seen = this.#outcomes.get(outcome) ?? { count: 0, worth };
    if (seen.count === 0) this.#outcomes.set(outcome, seen);
    this.#total += worth + seen.count * (worth - seen.worth);
    seen.count++;
    seen.worth = worth;
    this.visits++;
  }
}

/** The first of the options with the most hope. */
export function bestOf<Option>(
  options: readonly Option[],
  hopeOf: (option: Option) => number,
): Option {
  let best = options[0] as Option;
  let most = -Infinity;
  for (const option of options) {
    const hope = hopeOf(option);
    if (!(hope > most)) continue;
    best = option;
    most = hope;
  }
  return best;
}

/** How the seats that act in a state choose among its branches. */
export interface Chooser<Input extends string> {
  /** The branch to try next. `spread` is how widely worth differs in this search. */
  explore(spread: number): Branch<Input>;
  /** Takes in what that branch has recorded, and gives the state's new value. */
  learn(): number;
  /** The input to play in earnest. */
  decide(seat: Seat): Input;
}
