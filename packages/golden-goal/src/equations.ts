import { type Outcome, outcomes, totalWeight } from "./outcomes.ts";
import { type Action, legalActions, type Position } from "./position.ts";

/** What follows any action but a goal counts this much, which makes sooner better than later. */
export const DISCOUNT = 0.99;
/** Values that are nearer than this count as equal. */
export const TIE = 1e-9;
/** Visits that are rarer than this are not followed. */
const NEGLIGIBLE = 1e-13;
/** Eight moves, and a kick with twelve targets. */
const MAX_ACTIONS = 9;
const MAX_OUTCOMES = 20;

/** Gives each position its place in an array of values. */
interface Numbers {
  numberOf(position: Position): number;
}

/**
 * A position is worth its best action. An action is worth its chance of a goal, plus a factor
 * times the value of each position that it may lead to. Flat arrays make this three times as fast.
 */
export class Equations {
  readonly #numbering: Numbers;
  readonly #positions: Int32Array;
  readonly #actionsEnd: Int32Array;
  readonly #goalChances: Float64Array;
  readonly #termsEnd: Int32Array;
  readonly #targets: Int32Array;
  readonly #factors: Float64Array;
  #positionCount = 0;
  #actionCount = 0;
  #termCount = 0;

  constructor(numbering: Numbers, capacity: number) {
    this.#numbering = numbering;
    this.#positions = new Int32Array(capacity);
    this.#actionsEnd = new Int32Array(capacity);
    this.#goalChances = new Float64Array(capacity * MAX_ACTIONS);
    this.#termsEnd = new Int32Array(capacity * MAX_ACTIONS);
    this.#targets = new Int32Array(capacity * MAX_OUTCOMES);
    this.#factors = new Float64Array(capacity * MAX_OUTCOMES);
  }

  clear(): void {
    this.#positionCount = 0;
    this.#actionCount = 0;
    this.#termCount = 0;
  }

  /**
   * Adds a position's equation, and returns how many there are. With `shares`, one for each legal
   * action, the side to act has no choice: its only action is that mixture.
   */
  add(position: Position, shares?: readonly number[]): number {
    const actions = legalActions(position);
    let goalChance = 0;
    for (let i = 0; i < actions.length; i++) {
      const action = actions[i] as Action;
      if (!shares) this.#endAction(this.#addTerms(position, action, 1));
      else if (shares[i]) goalChance += this.#addTerms(position, action, shares[i] as number);
    }
    if (shares) this.#endAction(goalChance);
    this.#positions[this.#positionCount] = this.#numbering.numberOf(position);
    this.#actionsEnd[this.#positionCount] = this.#actionCount;
    return ++this.#positionCount;
  }

  /** Returns the chance of a goal, which has no term. */
  #addTerms(position: Position, action: Action, share: number): number {
    const all = outcomes(position, action);
    const total = totalWeight(all) / share;
    let goalChance = 0;
    for (let i = 0; i < all.length; i++) {
      const { kind, weight, position: next } = all[i] as Outcome;
      if (kind === "goal") {
        goalChance += weight / total;
      } else {
        // The next position's value is to whoever acts in it.
        const sign = next.turn === position.turn ? 1 : -1;
        this.#targets[this.#termCount] = this.#numbering.numberOf(next);
        this.#factors[this.#termCount++] = (sign * DISCOUNT * weight) / total;
      }
    }
    return goalChance;
  }

  #endAction(goalChance: number): void {
    this.#goalChances[this.#actionCount] = goalChance;
    this.#termsEnd[this.#actionCount++] = this.#termCount;
  }

  /** Applies every equation once, and returns the largest change. */
  improve(values: Float64Array): number {
    const actionsEnd = this.#actionsEnd;
    const termsEnd = this.#termsEnd;
    const goalChances = this.#goalChances;
    const targets = this.#targets;
    const factors = this.#factors;
    let change = 0;
    for (let position = 0, action = 0, term = 0; position < this.#positionCount; position++) {
      let best = -1;
      for (const lastAction = actionsEnd[position] as number; action < lastAction; action++) {
        let value = goalChances[action] as number;
        for (const lastTerm = termsEnd[action] as number; term < lastTerm; term++) {
          value += (factors[term] as number) * (values[targets[term] as number] as number);
        }
        if (value > best) best = value;
      }
      const number = this.#positions[position] as number;
      change = Math.max(change, Math.abs(best - (values[number] as number)));
      values[number] = best;
    }
    return change;
  }

  /**
   * Plays on once from each position: what is `arriving` there counts as `visits`, and goes on by
   * the best actions, evenly where they tie. Returns the most that left one position.
   */
  spread(values: Float64Array, arriving: Float64Array, visits: Float64Array): number {
    let most = 0;
    for (let position = 0; position < this.#positionCount; position++) {
      const number = this.#positions[position] as number;
      const amount = arriving[number] as number;
      if (amount < NEGLIGIBLE) continue;
      arriving[number] = 0;
      visits[number] = (visits[number] as number) + amount;
      most = Math.max(most, amount);
      const best = this.#bestActions(position, values);
      for (const action of best) {
        const lastTerm = this.#termsEnd[action] as number;
        for (let term = startOf(this.#termsEnd, action); term < lastTerm; term++) {
          const target = this.#targets[term] as number;
          const part = Math.abs(this.#factors[term] as number) / best.length;
          arriving[target] = (arriving[target] as number) + amount * part;
        }
      }
    }
    return most;
  }

  #bestActions(position: number, values: Float64Array): number[] {
    const first = startOf(this.#actionsEnd, position);
    const last = this.#actionsEnd[position] as number;
    if (last === first + 1) return [first];
    const least = (values[this.#positions[position] as number] as number) - TIE;
    const best: number[] = [];
    for (let action = first; action < last; action++) {
      let value = this.#goalChances[action] as number;
      const lastTerm = this.#termsEnd[action] as number;
      for (let term = startOf(this.#termsEnd, action); term < lastTerm; term++) {
        value +=
          (this.#factors[term] as number) * (values[this.#targets[term] as number] as number);
      }
      if (value > least) best.push(action);
    }
    return best;
  }
}

function startOf(ends: Int32Array, index: number): number {
  return index === 0 ? 0 : (ends[index - 1] as number);
}
