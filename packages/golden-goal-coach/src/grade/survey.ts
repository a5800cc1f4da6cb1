import {
  type GoldenGoalState,
  legalActions,
  type Policy,
  type Position,
} from "@ballpark/golden-goal";

/** A reachable position, and what the bot does there. */
export interface Question {
  readonly state: GoldenGoalState;
  /** For each legal action, how often it was the answer; or its chance, where that is known. */
  readonly weights: number[];
}

/** What is known of a bot, position by position. */
export class Survey {
  readonly questions: Question[] = [];
  readonly #byKey = new Map<number, Question>();

  readonly policy: Policy = (position) => this.#byKey.get(keyOf(position))?.weights;

  add(state: GoldenGoalState): void {
    const question = { state, weights: legalActions(state).map(() => 0) };
    this.questions.push(question);
    this.#byKey.set(keyOf(state), question);
  }
}

/** A number that no other position has: each coordinate and skill is one digit in base 6. */
export function keyOf({ p1, p2, ball, turn, skill }: Position): number {
  let key = turn - 1;
  for (const pair of [p1, p2, ball, skill ?? [0, 0]]) key = (key * 6 + pair[0]) * 6 + pair[1];
  return key;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Whether the bot has more than one answer to it. */
export function varies({ weights }: Question): boolean {
  return weights.filter((weight) => weight > 0).length > 1;
}
