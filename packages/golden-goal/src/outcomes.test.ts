import { inputsOf } from "@ballpark/core";
import { pickWeighted, Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { legal, reachable, show, start, successors } from "../test/play.ts";
import { type Action, type GoldenGoalState, goldenGoal, outcomes } from "./mod.ts";

const SLOW = { timeout: 120_000 };

/** Lines of play that are `depth` actions long. Each target of a kick is a line; a goal ends one. */
function countLines(state: GoldenGoalState, depth: number): number {
  if (depth === 0) return 1;
  return successors(state).reduce((sum, next) => sum + countLines(next, depth - 1), 0);
}

// The counts come from a separate program written from the rules.
test.each([1, 2] as const)("move counts to depth 6 from kick-off by %i", SLOW, (kickoff) => {
  const counts = [1, 2, 3, 4, 5, 6].map((depth) => countLines(start({ kickoff }), depth));
  expect(counts).toEqual([14, 82, 822, 5033, 37_081, 241_498]);
});

test("5,966 positions can be reached from the two kick-offs", SLOW, () => {
  expect(reachable().size).toBe(5966);
});

// Best play visits the whole game, so a wrong outcome or weight nearly anywhere moves these figures.
test("best play, discounted by 0.99 an action, gives the known kick-off values", SLOW, () => {
  const states = [...reachable().values()];
  const indexOf = new Map(states.map((state, index) => [show(state), index]));
  const edges = new Float64Array(states.length);
  const valuer = (state: GoldenGoalState, action: Action): (() => number) => {
    const all = outcomes(state, action);
    const total = all.reduce((sum, { weight }) => sum + weight, 0);
    const terms = all.map(({ kind, weight, position }) => ({
      chance: weight / total,
      goal: kind === "goal" ? (state.turn === 1 ? 1 : -1) : 0,
      next: indexOf.get(show(position)) ?? -1,
    }));
    return () => terms.reduce((sum, t) => sum + t.chance * (t.goal || 0.99 * edges[t.next]!), 0);
  };
  const choices = states.map((state) => legal(state).map((action) => valuer(state, action)));
  for (let change = 1; change > 1e-9; ) {
    change = 0;
    for (const [index, { turn }] of states.entries()) {
      const edge = (turn === 1 ? Math.max : Math.min)(...choices[index]!.map((value) => value()));
      change = Math.max(change, Math.abs(edge - edges[index]!));
      edges[index] = edge;
    }
  }

  expect(edges[indexOf.get(show(start()))!]).toBeCloseTo(0.127398, 6);
  const values = legal(start()).map((action) => [action, valuer(start(), action)().toFixed(4)]);
  expect(Object.fromEntries(values)).toEqual({
    "2,0": "0.1274",
    "2,2": "0.1274",
    "1,1": "0.0835",
    "1,0": "0.0679",
    "1,2": "0.0679",
    kick: "-0.0116",
    "3,0": "-0.1048",
    "3,1": "-0.1048",
    "3,2": "-0.1048",
  });
});

test("a move to a zone off the field is refused", () => {
  expect(() => outcomes(start(), "5,1")).toThrow('"5,1" is not a zone');
});

test("a kick in play is the listed outcome that its roll selects", () => {
  const random = new Random("kicks");
  const kicks = [...reachable().values()].filter((state) => legal(state).includes("kick"));
  expect(kicks).not.toEqual([]);
  for (const plain of kicks) {
    const skill = random.pick([null, [random.int(0, 5), random.int(0, 5)] as const]);
    const [state, roll] = [{ ...plain, skill }, random.float()];
    const { kind, to, position } = pickWeighted(outcomes(state, "kick"), roll);
    const step = goldenGoal.step(state, inputsOf(state.turn, "kick"), roll);
    expect([step.state, step.events[0]]).toMatchObject([position, { type: kind, to }]);
  }
});
