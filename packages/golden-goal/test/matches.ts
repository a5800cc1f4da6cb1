import { type Inputs, inputsOf, Match } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import {
  type Action,
  type BotName,
  bots,
  type GoldenGoalConfig,
  type GoldenGoalState,
  goldenGoal,
  type ReviewedStep,
} from "../src/mod.ts";
import { legal } from "./play.ts";

export function ask(name: BotName, state: GoldenGoalState, random: Random): Action {
  return bots[name]({ state, seat: state.turn, legal: legal(state), random });
}

/** A whole match between two bots, in which the referee makes each call that is open now and then. */
export function eventfulMatch(
  config: Partial<GoldenGoalConfig>,
  seed: string,
): { steps: ReviewedStep[]; end: GoldenGoalState } {
  const match = new Match(goldenGoal, config, seed);
  const random = new Random(seed, "test");
  const names = Object.keys(bots) as BotName[];
  const [first, second] = [random.pick(names), random.pick(names)];
  const choose = (state: GoldenGoalState): Inputs<Action> => {
    const call = goldenGoal
      .calls(state)
      .find((name) => random.float() < (name === "shot-clock" ? 0.2 : 0.005));
    if (call) return { call };
    return inputsOf(state.turn, ask(state.turn === 1 ? first : second, state, random));
  };
  const steps: ReviewedStep[] = [];
  while (match.winner === null) {
    const before = match.state;
    steps.push({ before, events: match.play(choose(before)).events });
  }
  return { steps, end: match.state };
}
