import { goldenGoal } from "./game.ts";
import { numberOf, positionCount } from "./numbers.ts";
import { outcomes } from "./outcomes.ts";
import { legalActions } from "./position.ts";
import type { GoldenGoalConfig, GoldenGoalState } from "./state.ts";

/**
 * Every position that legal play can reach before a goal, whoever kicks off. Each comes once, nearest
 * first, as the state of a match that got there in the fewest actions.
 */
export function* reachableStates(
  options: Partial<Pick<GoldenGoalConfig, "skill">> = {},
): Generator<GoldenGoalState, void> {
  const { skill = false } = options;
  const states = [1, 2].map((kickoff) =>
    goldenGoal.start(goldenGoal.parseConfig({ skill, kickoff })),
  );
  const isFound = new Uint8Array(positionCount(skill));
  for (const state of states) isFound[numberOf(state)] = 1;
  for (const state of states) {
    yield state;
    for (const action of legalActions(state)) {
      for (const { kind, position } of outcomes(state, action)) {
        const number = numberOf(position);
        if (kind === "goal" || isFound[number]) continue;
        isFound[number] = 1;
        states.push({ ...state, ...position, actions: state.actions + 1 });
      }
    }
  }
}
