import { PairTally } from "../src/score.ts";

/** `STATS_ROUNDS=20` makes the simulations twenty times as long, and prints what they find. */
export const ROUNDS = Number(process.env.STATS_ROUNDS ?? 1);

export function report(line) {
  if (ROUNDS > 1) process.stdout.write(`${line}\n`);
}

/** Three standard errors of a rate of 5% that is measured in so many trials. */
export const noise = (trials) => 3 * Math.sqrt((0.05 * 0.95) / trials);

export const scoreAt = (elo) => 1 / (1 + 10 ** (-elo / 400));

export function tallyOf(pairs, singles = [0, 0, 0]) {
  const tally = new PairTally();
  Object.assign(tally.pairs, pairs);
  Object.assign(tally.singles, singles);
  return tally;
}

/**
 * Kinds of pairs. `draws` is their share of the most that the score leaves room for. A twin has the
 * same luck with a chance of `tie`, or if that is negative, the opposite luck.
 */
export const KINDS = {
  independent: { draws: 0, tie: 0 },
  drawish: { draws: 0.9, tie: 0 },
  alike: { draws: 0, tie: 1 },
  opposed: { draws: 0.2, tie: -0.9 },
};

/** Adds a pair in which each game is worth `score` on average. */
export function playPair(tally, score, { draws, tie }, random) {
  const halfOfDraws = draws * Math.min(score, 1 - score);
  const points = (luck) => (luck < score - halfOfDraws ? 1 : luck < score + halfOfDraws ? 0.5 : 0);
  const luck = random.float();
  const tied = tie > 0 ? luck : 1 - luck;
  tally.add(points(luck), points(random.float() < Math.abs(tie) ? tied : random.float()));
}

export function playPairs(count, score, kind, random) {
  const tally = new PairTally();
  for (let pair = 0; pair < count; pair++) playPair(tally, score, kind, random);
  return tally;
}
