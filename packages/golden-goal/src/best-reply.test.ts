import { expect, test } from "vitest";
import { BestReply, type Policy } from "./best-reply.ts";
import { distance, zoneNamed } from "./field.ts";
import { kickOff, legalActions, type Position } from "./position.ts";
import { reachableStates } from "./reachable.ts";
import { edge, rateActions } from "./solver.ts";

const SLOW = { timeout: 120_000 };
const STATES = [...reachableStates()];

const random: Policy = (position) => legalActions(position).map(() => 1);

function medium(position: Position): number[] {
  const gaps = legalActions(position).map((action) =>
    action === "kick" ? -1 : distance(zoneNamed(action), position.ball),
  );
  return gaps.map((gap) => (gap === Math.min(...gaps) ? 1 : 0));
}

const firstOfMedium: Policy = (position) =>
  medium(position).map((_, index, all) => (index === all.indexOf(1) ? 1 : 0));

// The figures are from a separate solver.
test.each([
  ["perfect", () => undefined, 0.127398, -0.127398],
  ["medium", medium, -0.624441, -0.633423],
  ["medium that takes the lowest zone", firstOfMedium, -0.626528, -0.632835],
  ["random", random, -0.774766, -0.836549],
])("the worst case of %s in seat 1", SLOW, (_, policy, kickingOff, receiving) => {
  const reply = new BestReply(policy, 1);
  expect(reply.edge(kickOff(1))).toBeCloseTo(kickingOff, 6);
  expect(reply.edge(kickOff(2))).toBeCloseTo(receiving, 6);
});

test("in seat 2, edges are from the bot's side too", SLOW, () => {
  const reply = new BestReply(medium, 2);
  expect(reply.edge(kickOff(2))).toBeCloseTo(-0.624441, 6);
  expect(reply.edge(kickOff(1))).toBeCloseTo(-0.633423, 6);
});

test("a position is worth the bot's mean action, or the reply's best", SLOW, () => {
  const reply = new BestReply(random, 2);
  const errors = STATES.map((state) => {
    const edges = reply.actionEdges(state);
    const mean = edges.reduce((sum, each) => sum + each) / edges.length;
    return Math.abs(reply.edge(state) - (state.turn === 2 ? mean : Math.min(...edges)));
  });
  expect(Math.max(...errors)).toBeLessThan(1e-9);
});

test.each([false, true])(
  "visits times losses add up to the gap from perfect play (skill: %s)",
  SLOW,
  (skill) => {
    const reply = new BestReply(medium, 1, { skill });
    const start = kickOff(2, skill ? [0, 0] : null);
    let gap = 0;
    for (const state of reachableStates({ skill })) {
      const visits = reply.visits(state, 2);
      if (visits === 0) continue;
      const edges = reply.actionEdges(state);
      const ties = edges.map((each) => (each < Math.min(...edges) + 1e-9 ? 1 : 0));
      const weights = state.turn === 1 ? medium(state) : ties;
      const taken = rateActions(state).filter(
        ({ action }) => weights[legalActions(state).indexOf(action)],
      );
      gap +=
        visits * (taken.reduce((sum, each) => sum + each.edge, 0) / taken.length - edge(state));
    }
    expect(gap).toBeLessThan(-0.4);
    expect(gap).toBeCloseTo(reply.edge(start) - edge(start), 7);
  },
);

test.each([[[1]], [[0, 0, 0, 0]], [[2, -1, 0, 0]], [[Number.NaN, 1, 1, 1]]])(
  "refuses the weights %j, each time it is asked",
  (weights) => {
    const reply = new BestReply(() => weights, 1);
    for (const _ of [1, 2])
      expect(() => reply.edge(kickOff(1))).toThrow(/"p1":\[0,0\].*must give 4 finite weights/);
  },
);

test("refuses a position of another kind of match, or off the field", () => {
  const reply = new BestReply(random, 1);
  expect(() => reply.edge(kickOff(1, [0, 0]))).toThrow("for a match without skill");
  expect(() => reply.visits({ ...kickOff(1), ball: [0, 3] }, 1)).toThrow("0,3 is not a zone");
});
