import { searchBot } from "@ballpark/arena";
import { Match, playOut } from "@ballpark/core";
import { bots, goldenGoal, rateActions } from "@ballpark/golden-goal";
import { expect, test } from "vitest";
import { goldenGoalPlugin } from "./plugin.ts";

const search = goldenGoalPlugin.bots.search;

// Luck decides too much in a few games, so the solver tells what each side's actions gave away.
test("search gives away much less than medium in their games", { timeout: 30_000 }, () => {
  const lost = new Map();
  const watched = (bot) => (view) => {
    const input = bot(view);
    const { loss } = rateActions(view.state).find(({ action }) => action === input);
    lost.set(bot, (lost.get(bot) ?? 0) + loss);
    return input;
  };
  const players = [search, bots.medium].map(watched);
  for (let round = 0; round < 12; round++)
    playOut(new Match(goldenGoal, {}, `${round}`), round % 2 ? players.toReversed() : players);
  expect(lost.get(search)).toBeLessThan(0.75 * lost.get(bots.medium));
});

test.each([1, 2])(
  "in seat %i, search piles up goals although it cannot see full time",
  { timeout: 30_000 },
  (seat) => {
    const players = [searchBot(goldenGoal, { steps: 2000 }), bots.random];
    const match = new Match(goldenGoal, { seconds: 300 }, "timed");
    expect(playOut(match, seat === 1 ? players : players.toReversed())).toBe(seat);
    const { score } = match.state;
    expect(score[seat - 1] - score[2 - seat]).toBeGreaterThanOrEqual(4);
  },
);
