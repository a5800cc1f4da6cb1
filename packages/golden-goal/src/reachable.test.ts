import { Match, playOut, randomBot } from "@ballpark/core";
import { expect, test } from "vitest";
import { goldenGoal } from "./game.ts";
import type { Position } from "./position.ts";
import { reachableStates } from "./reachable.ts";

const keyOf = ({ p1, p2, ball, turn, skill }: Position) => `${[p1, p2, ball, turn, skill]}`;

test.each([
  [false, 5966],
  [true, 201_840],
])(
  "has what matches come to, once and no later (skill: %s)",
  { timeout: 120_000 },
  (skill, count) => {
    const states = [...reachableStates({ skill })];
    const fewest = new Map(states.map((state) => [keyOf(state), state.actions]));
    expect([states.length, fewest.size]).toEqual([count, count]);

    const missed: string[] = [];
    for (let game = 0; game < 300; game++) {
      const match = new Match(goldenGoal, { skill, kickoff: game % 2 ? 1 : 2 }, `${game}`);
      match.watch({
        onStep: (_move, _step, before) => {
          if (!(fewest.get(keyOf(before))! <= before.actions)) missed.push(keyOf(before));
        },
      });
      playOut(match, [randomBot, randomBot], { maxSteps: 300 });
    }
    expect(missed).toEqual([]);
  },
);
