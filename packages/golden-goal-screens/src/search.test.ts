import { PairTally, scoreOf, searchBot } from "@ballpark/arena";
import { Match, playOut } from "@ballpark/core";
import { bots, goldenGoal, rateActions } from "@ballpark/golden-goal";
import { expect, test } from "vitest";

/** `SEARCH_PAIRS=500` also plays so many pairs of games against each bot, and prints the scores. */
const PAIRS = Number(process.env.SEARCH_PAIRS ?? 0);

const search = searchBot(goldenGoal);

function pointsAgainst(rival, config, seed, seat) {
  const players = seat === 1 ? [search, rival] : [rival, search];
  const winner = playOut(new Match(goldenGoal, config, seed), players, { maxSteps: 1000 });
  return winner === seat ? 1 : winner === 3 - seat ? 0 : 0.5;
}

// Luck decides so much that a few games prove nothing, but the solver tells what each action costs.
test.each([
  ["to the first goal", {}],
  ["against the clock", { seconds: 40 }],
])(
  "playing %s, search gives away much less than medium would",
  { timeout: 30_000 },
  (_, config) => {
    const lost = { search: 0, medium: 0 };
    let decisions = 0;
    const watched = (view) => {
      const rated = rateActions(view.state);
      const lossOf = (input) => rated.find(({ action }) => action === input).loss;
      const input = search(view);
      lost.search += lossOf(input);
      lost.medium += lossOf(bots.medium(view));
      decisions++;
      return input;
    };
    for (let round = 0; decisions < 60; round++) {
      const players = round % 2 ? [bots.medium, watched] : [watched, bots.medium];
      playOut(new Match(goldenGoal, config, `${round}`), players, { maxSteps: 40 });
    }
    expect(lost.search).toBeLessThan(0.7 * lost.medium);
  },
);

test.runIf(PAIRS > 0).each([
  ["medium", {}, 0.5],
  ["medium", { seconds: 40 }, 0.5],
  ["hard", {}, 0.3],
  ["perfect", {}, 0.25],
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
