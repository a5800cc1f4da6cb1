import { DISCOUNT, TIE } from "./equations.ts";
import { type Outcome, outcomes, totalWeight } from "./outcomes.ts";
import { type Action, checkPosition, legalActions, type Position } from "./position.ts";
import { Numbering } from "./symmetry.ts";
import { iterate } from "./value-iteration.ts";

/** An action, with what it is worth. */
export interface RatedAction {
  readonly action: Action;
  /** Player 1's expected result after it, with best play from there on. */
  readonly edge: number;
  /** How much worse it is than the best action, for the side that takes it. Exactly 0 for a tie. */
  readonly loss: number;
}

interface Solution {
  readonly numbering: Numbering;
  readonly values: Float64Array;
  work: Iterator<void> | undefined;
}

const solutions = new Map<boolean, Solution>();

function solutionFor(withSkill: boolean): Solution {
  let solution = solutions.get(withSkill);
  if (!solution) {
    const numbering = new Numbering();
    const values = new Float64Array(numbering.size(withSkill));
    solution = { numbering, values, work: iterate(numbering, values, withSkill) };
    solutions.set(withSkill, solution);
  }
  return solution;
}

/**
 * Does a few milliseconds of solving, and says whether the game is now solved. The first call
 * that needs the solution otherwise does all the work at once; a screen can spread it out with this.
 */
export function solveSome(withSkill: boolean): boolean {
  const solution = solutionFor(withSkill);
  if (solution.work?.next().done) solution.work = undefined;
  return !solution.work;
}

function lookUp(position: Position): number {
  const withSkill = Boolean(position.skill);
  const solution = solutionFor(withSkill);
  while (solution.work) solveSome(withSkill);
  const value = solution.values[solution.numbering.numberOf(position)] as number;
  return position.turn === 1 ? value : 0 - value;
}

/**
 * Player 1's expected result, from −1 to 1, when both sides play best. A goal on this action counts
 * ±1, and what follows any other is multiplied by 0.99. In a timed match it judges the next goal.
 */
export function edge(position: Position): number {
  checkPosition(position);
  return lookUp(position);
}

/** What it is worth to Player 1 that an action from `position` turned out this way. */
export function outcomeEdge(position: Position, outcome: Outcome): number {
  if (outcome.kind === "goal") return position.turn === 1 ? 1 : -1;
  return DISCOUNT * lookUp(outcome.position);
}

/** Every legal action, best first for the side to act. */
export function rateActions(position: Position): RatedAction[] {
  const best = edge(position);
  const rated = legalActions(position).map((action): RatedAction => {
    const all = outcomes(position, action);
    const sum = all.reduce((total, each) => total + each.weight * outcomeEdge(position, each), 0);
    const value = sum / totalWeight(all);
    const loss = Math.abs(best - value);
    return { action, edge: value, loss: loss < TIE ? 0 : loss };
  });
  // Equal actions keep the order of the legal list, whatever rounding did to them.
  return rated.sort((a, b) => (Math.abs(a.loss - b.loss) < TIE ? 0 : a.loss - b.loss));
}
