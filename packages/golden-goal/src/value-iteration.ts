import type { Pair } from "@ballpark/core";
import { type Outcome, outcomes, totalWeight } from "./outcomes.ts";
import { type Action, legalActions, MAX_SKILL, type Position } from "./position.ts";
import type { Numbering } from "./symmetry.ts";

/** What follows any action but a goal counts this much, which makes sooner better than later. */
export const DISCOUNT = 0.99;
/** Values end within a hundred times this of the truth, well inside the 1e-9 that makes a tie. */
const SETTLED = 1e-12;
const POSITIONS_PER_SLICE = 256;
/** Eight moves, and a kick with twelve targets. */
const MAX_ACTIONS = 9;
const MAX_OUTCOMES = 20;

/** Fills in every position's value to the side to act. It yields after each few milliseconds of work. */
export function* iterate(
  numbering: Numbering,
  values: Float64Array,
  withSkill: boolean,
): Generator<void> {
  const { layouts } = numbering;
  const equations = new Equations(numbering, layouts.length * (withSkill ? 2 : 1));
  for (const stage of withSkill ? skillStages() : [[null]]) {
    equations.clear();
    for (const skill of stage) {
      for (const { p1, p2, ball } of layouts) {
        if (equations.add({ p1, p2, ball, turn: 1, skill }) % POSITIONS_PER_SLICE === 0) yield;
      }
    }
    while (equations.improve(values) >= SETTLED) yield;
  }
}

/** Skill only rises, so each pair of skills can be solved alone once all higher ones are. */
function* skillStages(): Generator<Pair<number>[]> {
  for (let high = MAX_SKILL; high >= 0; high--) {
    yield [[high, high]];
    for (let low = high - 1; low >= 0; low--)
      yield [
        [high, low],
        [low, high],
      ];
  }
}

/**
 * A position is worth its best action. An action is worth its chance of a goal, plus a factor
 * times the value of each position that it may lead to. Flat arrays make this three times as fast.
 */
class Equations {
  readonly #numbering: Numbering;
  readonly #positions: Int32Array;
  readonly #actionsEnd: Int32Array;
  readonly #goalChances: Float64Array;
  readonly #termsEnd: Int32Array;
  readonly #targets: Int32Array;
  readonly #factors: Float64Array;
  #positionCount = 0;
  #actionCount = 0;
  #termCount = 0;

  constructor(numbering: Numbering, capacity: number) {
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

  /** Adds a position's equation, and returns how many there are. */
  add(position: Position): number {
    const actions = legalActions(position);
    for (let i = 0; i < actions.length; i++) this.#addAction(position, actions[i] as Action);
    this.#positions[this.#positionCount] = this.#numbering.numberOf(position);
    this.#actionsEnd[this.#positionCount] = this.#actionCount;
    return ++this.#positionCount;
  }

  #addAction(position: Position, action: Action): void {
    const all = outcomes(position, action);
    const total = totalWeight(all);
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
}
