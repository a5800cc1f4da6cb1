import type { Contestant, Opening } from "@ballpark/arena";
import type { BotView } from "@ballpark/core";
import {
  type Action,
  bots,
  type GoldenGoalState,
  rateActions,
  reachableStates,
} from "@ballpark/golden-goal";
import { expect, test } from "vitest";
import type { GoldenGoal } from "../rules.ts";
import { positionFlags } from "../words/typed-action.ts";
import { type GradeOptions, gradeBot } from "./grade-bot.ts";
import { costOf } from "./habits.ts";

type View = BotView<GoldenGoalState, Action>;

const SLOW = { timeout: 120_000 };
const KICK_OFF = "--p1 2,1 --p2 4,1 --ball 2,1 --turn 1";

function grade(bot: Contestant<GoldenGoal>, options: Partial<GradeOptions> = {}) {
  const pacer = { rest: () => undefined, show() {} };
  return gradeBot(bot, { skill: false, samples: 4, seed: "test", ...options }, pacer);
}

/** `medium`, with ties broken by a number. */
function mediumBy(view: View, number: number): Action {
  const pick = <T>(items: readonly T[]) => items[number % items.length];
  return bots.medium({ ...view, random: { pick } as never });
}

test("a habit that comes up often outranks a worse one that does not", SLOW, async () => {
  const farthest = [...reachableStates()].findLast(
    (state) => state.turn === 1 && rateActions(state).at(-1)!.loss > 0.1,
  );
  const aside = positionFlags(farthest!);
  const { method, worstCase, habits, bestShare, positions } = await grade({
    act({ state }) {
      const [rated, flags] = [rateActions(state), positionFlags(state)];
      if (flags === KICK_OFF) return "3,0";
      return rated.at(flags === aside ? -1 : 0)!.action;
    },
  });
  expect(method).toBe("fixed");
  expect(bestShare).toBeCloseTo(1 - 2 / positions, 12);
  expect(worstCase[1].kickingOff).toBeCloseTo(0.127398, 6);
  expect(habits.map(({ position }) => positionFlags(position))).toEqual([KICK_OFF, aside]);
  expect(habits[0]).toMatchObject({ played: "3,0", best: ["2,0", "2,2"], share: 1, mirrors: 0 });
  expect(habits[0]!.times).toBeGreaterThanOrEqual(0.25);
  expect(habits[1]!.loss).toBeGreaterThan(habits[0]!.loss);
  expect(costOf(habits[1]!)).toBeLessThan(costOf(habits[0]!));
});

test("a bot that tosses a coin at the kick-off alone is not taken for fixed", SLOW, async () => {
  let asked = 0;
  const act = (view: View) =>
    positionFlags(view.state) === KICK_OFF && ++asked % 10 === 0 ? "2,0" : mediumBy(view, 0);
  expect((await grade({ act })).method).toBe("sampled");
});

test("nor is one that heeds the count of actions", SLOW, async () => {
  const act = (view: View) => mediumBy(view, view.state.actions > 100 ? 1 : 0);
  expect((await grade({ act })).method).toBe("sampled");
});

test("questions come in games, each with a seed of its own and no repeats", SLOW, async () => {
  const seeds = new Set<string>();
  const breaches: string[] = [];
  let game: { opening: Opening; asked: Set<string> } | undefined;
  const { samples } = await grade({
    start(opening) {
      if (game || seeds.has(opening.seed)) breaches.push(`start ${opening.seed}`);
      seeds.add(opening.seed);
      game = { opening, asked: new Set() };
    },
    act(view) {
      const flags = positionFlags(view.state);
      const isInTurn = game?.opening.seat === view.seat && view.state.turn === view.seat;
      if (!isInTurn || game?.asked.has(flags)) breaches.push(flags);
      game?.asked.add(flags);
      return mediumBy(view, 0);
    },
    end() {
      game = undefined;
    },
  });
  expect({ breaches, game }).toEqual({ breaches: [], game: undefined });
  expect(seeds.size).toBeGreaterThan(samples / 51);
});
