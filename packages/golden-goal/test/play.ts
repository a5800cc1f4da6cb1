import { type Inputs, inputsOf, type Seat, type Step, whyIllegal } from "@ballpark/core";
import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
  outcomes,
  type Position,
  type Zone,
  type ZoneName,
} from "../src/mod.ts";

export type Next = Step<GoldenGoalState, GoldenGoalEvent>;

/** The field, spelled out so that the tests do not take it from the code they check. */
export const FIELD = "0,0 0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2 3,0 3,1 3,2 4,0 4,1 4,2".split(
  " ",
) as ZoneName[];

export function start(config: Partial<GoldenGoalConfig> = {}): GoldenGoalState {
  return goldenGoal.start(goldenGoal.parseConfig(config));
}

/** A state from a text such as `"2,1 4,1 2,1 1"`: Player 1, Player 2, the ball and the turn. */
export function at(text: string, base: GoldenGoalState = start()): GoldenGoalState {
  const [p1, p2, ball, turn] = text.split(" ");
  const zone = (name = ""): Zone => [Number(name[0]), Number(name[2])];
  return { ...base, p1: zone(p1), p2: zone(p2), ball: zone(ball), turn: Number(turn) as Seat };
}

/** The text that {@link at} reads. */
export function show({ p1, p2, ball, turn }: Position): string {
  return `${p1} ${p2} ${ball} ${turn}`;
}

/** All 6,750 positions, reachable or not. */
export function everyPosition(): GoldenGoalState[] {
  const base = start();
  return FIELD.flatMap((p1) =>
    FIELD.flatMap((p2) =>
      FIELD.flatMap((ball) => [1, 2].map((turn) => at(`${p1} ${p2} ${ball} ${turn}`, base))),
    ),
  );
}

export function legal(state: GoldenGoalState): readonly Action[] {
  return goldenGoal.legal(state, state.turn);
}

function step(state: GoldenGoalState, inputs: Inputs<Action>, roll: number): Next {
  const problem = whyIllegal(goldenGoal, state, inputs);
  if (problem) throw new Error(problem);
  return goldenGoal.step(state, inputs, roll);
}

export function act(state: GoldenGoalState, action: Action, roll = 0): Next {
  return step(state, inputsOf(state.turn, action), roll);
}

export function call(state: GoldenGoalState, name: string, roll = 0): Next {
  return step(state, { call: name }, roll);
}

/** How often each result comes up over `count` evenly spaced rolls. */
export function tally(count: number, result: (roll: number) => string): Record<string, number> {
  const counts: Record<string, number> = {};
  for (let i = 0; i < count; i++) {
    const key = result((i + 0.5) / count);
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

/** Kicks with a roll that makes the ball land on the target. */
export function kickTo(state: GoldenGoalState, target: ZoneName): Next {
  for (let i = 0; i < 100; i++) {
    const next = act(state, "kick", i / 100);
    if (next.events.some((event) => "to" in event && `${event.to}` === target)) return next;
  }
  throw new Error(`No kick lands on ${target}`);
}

/** Every position in which play goes on that the two kick-offs lead to, by its text. */
export function reachable(): Map<string, GoldenGoalState> {
  const found = new Map([start(), start({ kickoff: 2 })].map((state) => [show(state), state]));
  for (const state of found.values()) {
    for (const next of successors(state)) if (!next.result) found.set(show(next), next);
  }
  return found;
}

/** The state after each move and after each target of a kick, in a match without skill. */
export function successors(state: GoldenGoalState): GoldenGoalState[] {
  return legal(state).flatMap((action) =>
    outcomes(state, action).map((_, i, all) => act(state, action, (i + 0.5) / all.length).state),
  );
}
