import { Match, playOut } from "@ballpark/core";
import { describe, expect, test } from "vitest";
import { LONG } from "../test/scenes.ts";
import { type BotName, bots, type PongConfig, pong } from "./mod.ts";

const NAMES = ["easy", "medium", "hard"] as const;
const LEVELS = [1, 2, 3, 4] as const;
/** Half an hour of play. */
const MAX_STEPS = 30 * 60 * 60;

/** Plays a match to its end, and gives the right and the left side's points. */
function play(right: BotName, left: BotName, config: Partial<PongConfig>, game: number) {
  const match = new Match(pong, { ...config, versus: true }, `${JSON.stringify(config)} ${game}`);
  const winner = playOut(match, [bots[right], bots[left]], { maxSteps: MAX_STEPS });
  expect(winner, `${match.seed} ends`).not.toBeNull();
  return match.state.score;
}

describe.each([
  ["medium", "easy"],
  ["hard", "medium"],
] as const)("%s against %s", (strong, weak) => {
  test.each([
    [60, 10],
    [80, 24],
    [200, 60],
  ])("wins 70% on every level at %i × %i, and drops points", LONG, (width, height) => {
    for (const level of LEVELS) {
      const config = { width, height, level };
      const scores = Array.from({ length: 10 }, (_, game) =>
        game % 2 ? play(strong, weak, config, game) : play(weak, strong, config, game).toReversed(),
      );
      const wins = scores.filter(([own, others]) => own > others!);
      expect(wins.length, `level ${level}`).toBeGreaterThanOrEqual(7);
      expect(scores.some(([, others]) => others! > 0)).toBe(true);
    }
  });
});

test.each(NAMES)("%s ends a match against itself, on every level of odd courts", LONG, (name) => {
  for (const level of LEVELS) {
    play(name, name, { width: 61, height: 11, level }, 0);
    play(name, name, { width: 60, height: 60, level }, 0);
    play(name, name, { width: 161, height: 14, level }, 0);
  }
});

test.each([1, 3, 4] as const)("on level %i equal bots share the points", LONG, (level) => {
  let [right, left] = [0, 0];
  for (let game = 0; game < 100; game++) {
    const score = play("easy", "easy", { width: 60 + (game % 4), height: 24, level }, game);
    right += score[0];
    left += score[1];
  }
  expect(right / (right + left)).toBeCloseTo(0.5, 1);
});

test.each(NAMES)("%s stands still for a while after a serve", (name) => {
  let firstMove = Infinity;
  for (let game = 0; game < 20; game++) {
    const match = new Match(pong, { versus: true, countdown: 60 }, `late ${game}`);
    match.watch({
      onStep: ({ p1, p2 }, { state }) => {
        if (p1 !== "stay" || p2 !== "stay") firstMove = Math.min(firstMove, state.ticks);
      },
    });
    playOut(match, [bots[name], bots[name]], { maxSteps: 120 });
  }
  expect(firstMove).toBeGreaterThan(10);
  expect(firstMove).toBeLessThan(30);
});
