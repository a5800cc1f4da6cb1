import type { Pair } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, test, vi } from "vitest";
import { at, everyPosition, show } from "../test/play.ts";
import {
  type Action,
  edge,
  kickOff,
  legalActions,
  outcomes,
  type Position,
  rateActions,
} from "./mod.ts";

const SLOW = { timeout: 120_000 };

/** The definition of the edge, for one action, given the edges of the positions that follow. */
function worth(position: Position, action: Action, edgeOf: (next: Position) => number): number {
  let [sum, weights] = [0, 0];
  for (const { kind, weight, position: next } of outcomes(position, action)) {
    const goal = position.turn === 1 ? 1 : -1;
    sum += weight * (kind === "goal" ? goal : 0.99 * edgeOf(next));
    weights += weight;
  }
  return sum / weights;
}

function bestWorth(position: Position, edgeOf: (next: Position) => number): number {
  const all = legalActions(position).map((action) => worth(position, action, edgeOf));
  return position.turn === 1 ? Math.max(...all) : Math.min(...all);
}

/** So many positions for each of the 36 pairs of skills. */
function sampleWithSkill(count: number): Position[] {
  const random = new Random("sample");
  const positions = everyPosition();
  return Array.from({ length: 36 * count }, (_, i) => ({
    ...random.pick(positions),
    skill: [i % 6, Math.floor(i / 6) % 6] as const,
  }));
}

describe("the check values", () => {
  test("of the kick-off, with and without skill", SLOW, () => {
    expect(edge(kickOff(1))).toBeCloseTo(0.127398, 6);
    expect(edge(kickOff(2))).toBeCloseTo(-0.127398, 6);
    expect(edge(kickOff(1, [0, 0]))).toBeCloseTo(0.148662, 6);
    expect(edge(kickOff(2, [0, 0]))).toBeCloseTo(-0.148662, 6);
  });

  test("of each action of the kick-off, best first", () => {
    const rated = rateActions(kickOff(1)).map((each) => `${each.action} ${each.edge.toFixed(4)}`);
    expect(rated).toEqual([
      ...["2,0 0.1274", "2,2 0.1274", "1,1 0.0835", "1,0 0.0679", "1,2 0.0679"],
      ...["kick -0.0116", "3,0 -0.1048", "3,1 -0.1048", "3,2 -0.1048"],
    ]);
  });
});

describe.each([
  ["at every position without skill", everyPosition],
  ["at 200 positions for each pair of skills", () => sampleWithSkill(200)],
])("%s", (_, positions) => {
  test("the Bellman equation holds to 1e-9", SLOW, () => {
    const wrong = positions().filter(
      (each) => !(Math.abs(edge(each) - bestWorth(each, edge)) < 1e-9),
    );
    expect(wrong.map(show)).toEqual([]);
  });

  test("every action is rated once, rightly and in order", SLOW, () => {
    const wrong = positions().filter((position) => {
      const rated = rateActions(position);
      const sign = position.turn === 1 ? 1 : -1;
      const isRight = rated.every(
        (each, i) =>
          Math.abs(each.edge - worth(position, each.action, edge)) < 1e-9 &&
          Math.abs(each.loss - sign * (edge(position) - each.edge)) < 1e-9 &&
          (i === 0 ? each.loss === 0 : each.loss > rated[i - 1]!.loss - 1e-9),
      );
      const actions = rated.map(({ action }) => action).sort();
      return !isRight || `${actions}` !== `${legalActions(position)}`;
    });
    expect(wrong.map(show)).toEqual([]);
  });
});

// At the highest skill nothing grows any more, so those positions are a game of their own.
test.each<[Pair<number> | null]>([[null], [[5, 5]]])(
  "agrees with a naive value iteration that knows no symmetry, at skill %j",
  SLOW,
  (skill) => {
    const positions = everyPosition().map((position) => ({ ...position, skill }));
    const key = ({ p1, p2, ball, turn }: Position) =>
      ((((p1[0] * 3 + p1[1]) * 5 + p2[0]) * 3 + p2[1]) * 15 + ball[0] * 3 + ball[1]) * 2 + turn - 1;
    const values = new Float64Array(positions.length);
    // A last change of 1e-9 leaves every value within 1e-7 of the truth.
    for (let change = 1; change > 1e-9; ) {
      change = 0;
      for (const position of positions) {
        const value = bestWorth(position, (next) => values[key(next)]!);
        change = Math.max(change, Math.abs(value - values[key(position)]!));
        values[key(position)] = value;
      }
    }
    const wrong = positions.filter((each) => !(Math.abs(edge(each) - values[key(each)]!) < 1e-6));
    expect(wrong.map(show)).toEqual([]);
  },
);

describe("solving in slices", () => {
  const unsolved = () => {
    vi.resetModules();
    return import("./solver.ts");
  };
  const sample = (): Position[] => [...everyPosition(), ...sampleWithSkill(20)];

  test("gives the very same edges, even with both games solved by turns", SLOW, async () => {
    const solver = await unsolved();
    const slices = { plain: 0, skill: 0 };
    while (!solver.solveSome(true)) {
      slices.skill++;
      if (!solver.solveSome(false)) slices.plain++;
    }
    expect(slices.plain).toBeGreaterThan(10);
    expect(slices.skill).toBeGreaterThan(200);
    expect([solver.solveSome(false), solver.solveSome(true)]).toEqual([true, true]);
    expect(sample().map(solver.edge)).toEqual(sample().map(edge));
  });

  test("is finished by a question that comes half-way", SLOW, async () => {
    const solver = await unsolved();
    for (let i = 0; i < 10; i++) expect(solver.solveSome(false)).toBe(false);
    expect(solver.edge(kickOff(1))).toBe(edge(kickOff(1)));
    expect(solver.solveSome(false)).toBe(true);
  });
});

test.each([
  at("5,1 4,1 2,1 1"),
  at("2,1 4,3 2,1 1"),
  at("2,1 4,1 2,1 3"),
  { ...kickOff(1), ball: [1.5, 1] as const },
  kickOff(1, [6, 0]),
  kickOff(1, [0, -1]),
])("refuses a position that does not exist, rather than judge another (%#)", (position) => {
  expect(() => edge(position)).toThrow(RangeError);
  expect(() => rateActions(position)).toThrow(RangeError);
});
