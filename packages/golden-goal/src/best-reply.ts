import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import { DISCOUNT, Equations } from "./equations.ts";
import { ZONES } from "./field.ts";
import { numberOf, positionCount } from "./numbers.ts";
import { outcomes, totalWeight } from "./outcomes.ts";
import { checkPosition, kickOff, legalActions, type Position } from "./position.ts";
import { POSITIONS_PER_SLICE, SETTLED, skillStages } from "./value-iteration.ts";

/**
 * How a bot plays: a weight for each of `legalActions(position)`, whose share of their sum is that
 * action's chance. Where it gives `undefined`, the bot takes whatever is best for it.
 */
export type Policy = (position: Position) => readonly number[] | undefined;

/**
 * The opponent that does best against a known bot, and what the bot can expect against it. Edges
 * count as the solver's do, but are from the bot's side.
 */
export class BestReply {
  readonly #policy: Policy;
  readonly #seat: Seat;
  readonly #withSkill: boolean;
  /** Each position's value to the side to act. */
  readonly #values: Float64Array;
  /** After each seat's kick-off. */
  readonly #visits: Pair<Float64Array>;
  #work: Iterator<void> | undefined;

  /** The bot plays `policy` in `seat`. The policy must not change until the solving is done. */
  constructor(policy: Policy, seat: Seat, options: { readonly skill?: boolean } = {}) {
    this.#policy = policy;
    this.#seat = seat;
    this.#withSkill = options.skill ?? false;
    this.#values = this.#zeros();
    this.#visits = [this.#zeros(), this.#zeros()];
    this.#work = this.#solve();
  }

  /**
   * Does a few milliseconds of solving, and says whether all is done. The first call that needs the
   * solution otherwise does all the work at once.
   */
  solveSome(): boolean {
    try {
      if (this.#work?.next().done) this.#work = undefined;
    } catch (error) {
      // A generator that has thrown looks finished, and half a solution must never be read.
      this.#work = this.#solve();
      throw error;
    }
    return !this.#work;
  }

  /** The bot's expected result from a position, from −1 to 1. */
  edge(position: Position): number {
    const value = this.#values[this.#numberOf(position)] as number;
    return position.turn === this.#seat ? value : 0 - value;
  }

  /** The bot's expected result after each of `legalActions(position)`. */
  actionEdges(position: Position): number[] {
    checkPosition(position);
    const goal = position.turn === this.#seat ? 1 : -1;
    return legalActions(position).map((action) => {
      const all = outcomes(position, action);
      let sum = 0;
      for (const { kind, weight, position: next } of all)
        sum += weight * (kind === "goal" ? goal : DISCOUNT * this.edge(next));
      return sum / totalWeight(all);
    });
  }

  /**
   * How many times a game comes to a position, on average, when `kickoff` starts it. Like a goal, a
   * visit counts 0.99 times as much for each action before it. The reply breaks ties at random.
   */
  visits(position: Position, kickoff: Seat): number {
    return ofSeat(this.#visits, kickoff)[this.#numberOf(position)] as number;
  }

  #numberOf(position: Position): number {
    checkPosition(position);
    if (Boolean(position.skill) !== this.#withSkill)
      throw new RangeError(
        `This reply is for a match ${this.#withSkill ? "with" : "without"} skill`,
      );
    while (this.#work) this.solveSome();
    return numberOf(position);
  }

  #zeros(): Float64Array {
    return new Float64Array(positionCount(this.#withSkill));
  }

  /** Skill only rises, so values are found from the highest skills down, and visits the other way. */
  *#solve(): Generator<void> {
    const skills = this.#withSkill ? [...skillStages()].flat() : [null];
    const equations = new Equations({ numberOf }, positionCount(false));
    for (const skill of skills) {
      yield* this.#fill(equations, skill);
      while (equations.improve(this.#values) >= SETTLED) yield;
    }

    const flows = ([1, 2] as const).map((kickoff) => {
      const arriving = this.#zeros();
      arriving[numberOf(kickOff(kickoff, skills.at(-1)))] = 1;
      return { arriving, visits: ofSeat(this.#visits, kickoff).fill(0) };
    });
    for (const skill of skills.toReversed()) {
      if (skill !== skills.at(-1)) yield* this.#fill(equations, skill);
      for (const { arriving, visits } of flows)
        while (equations.spread(this.#values, arriving, visits) >= SETTLED) yield;
    }
  }

  *#fill(equations: Equations, skill: Position["skill"]): Generator<void> {
    equations.clear();
    for (const p1 of ZONES) {
      for (const p2 of ZONES) {
        for (const ball of ZONES) {
          for (const turn of [1, 2] as const) {
            const position = { p1, p2, ball, turn, skill };
            const weights = turn === this.#seat ? this.#policy(position) : undefined;
            const shares = weights && sharesOf(weights, position);
            if (equations.add(position, shares) % POSITIONS_PER_SLICE === 0) yield;
          }
        }
      }
    }
  }
}

function sharesOf(weights: readonly number[], position: Position): number[] {
  const { length } = legalActions(position);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (weights.length !== length || !(total > 0 && total < Infinity) || Math.min(...weights) < 0) {
    throw new RangeError(
      `At ${JSON.stringify(position)} a policy must give ${length} finite weights, none negative and not all zero, but gave [${weights}]`,
    );
  }
  return weights.map((weight) => weight / total);
}
