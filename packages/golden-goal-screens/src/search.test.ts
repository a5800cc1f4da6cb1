import { PairTally, scoreOf, searchBot } from "@ballpark/arena";
import { Match, playOut } from "@ballpark/core";
import { bots, goldenGoal, rateActions } from "@ballpark/golden-goal";
import { expect, test } from "vitest";

/** `SEARCH_PAIRS=200` also plays so many pairs of games against each bot, and prints the scores. */
const PAIRS = Number(process.env.SEARCH_PAIRS ?? 0);

const search = searchBot(goldenGoal);

function pointsAgainst(rival, config, seed, seat) {
  const players = seat === 1 ? [search, rival] : [rival, search];
  const winner = playOut(new Match(goldenGoal, config, seed), players, { maxSteps: 1000 });
  return winner === seat ? 1 : winner === 3 - seat ? 0 : 0.5;
}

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

test.runIf(PAIRS > 0).each([
  ["medium", {}, 0.5],
  ["medium", { seconds: 40 }, 0.5],
  ["hard", {}, 0.2],
  ["perfect", {}, 0.1],
])("against %s with %j, search surely scores above %d", { timeout: 0 }, (rival, config, least) => {
  const tally = new PairTally();
  for (let pair = 0; pair < PAIRS; pair++)
    tally.add(...[1, 2].map((seat) => pointsAgainst(bots[rival], config, `${pair}`, seat)));
  const { score, interval } = scoreOf(tally);
  process.stdout.write(
    `${rival} ${JSON.stringify(config)}: ${score}, from ${interval.join(" to ")}\n`,
  );
  expect(interval[0]).toBeGreaterThan(least);
});
