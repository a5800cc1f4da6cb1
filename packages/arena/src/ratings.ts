import { dot, moved, type Vector } from "./matrix.ts";
import { PairTally, sampleOf, Z_95 } from "./score.ts";
import {
  costOf,
  ELO_PER_UNIT,
  expectedScore,
  fitStrengths,
  lead,
  type Pairing,
  PRIOR_PRECISION,
  shapeAt,
} from "./strengths.ts";

const MAX_ROUNDS = 30;
const CLOSE_ENOUGH = 0.01 / ELO_PER_UNIT;

/** The games of two bots, which are numbered from 0. The tally is from the side of the first. */
export interface Encounter {
  readonly first: number;
  readonly second: number;
  readonly tally: PairTally;
}

/**
 * The Elo of each of `count` bots, with a mean of 0, and its 95% interval. A weak prior keeps all
 * of them finite, so for a bot that won or lost every game, the far end of the interval tells only
 * that the games set no limit.
 */
export function ratings(
  count: number,
  encounters: readonly Encounter[],
): { elo: number; interval: readonly [number, number] }[] {
  const pairings = pairingsOf(count, encounters);
  const best = fitStrengths(new Array<number>(count).fill(0), pairings);
  const { divide } = shapeAt(best, pairings);
  return best.map((strength, bot) => {
    const aboveMean = best.map((_, other) => Number(other === bot) - 1 / count);
    const influence = divide(aboveMean);
    const variance = varianceOf(influence, best, pairings);
    // The cost takes games as independent wins and losses. This rescales it to the pairs' variance.
    const allowance = ((Z_95 ** 2 / 2) * variance) / dot(aboveMean, influence);
    const end = (side: number): number => {
      if (count === 1) return 0;
      const guess = side * Z_95 * Math.sqrt(variance);
      return ELO_PER_UNIT * (strength + reach(best, pairings, aboveMean, allowance, guess));
    };
    return { elo: ELO_PER_UNIT * strength, interval: [end(-1), end(1)] };
  });
}

/** One entry for any two bots that have played, in an order that owes nothing to the encounters'. */
function pairingsOf(count: number, encounters: readonly Encounter[]): Pairing[] {
  const isBot = (bot: number): boolean => Number.isInteger(bot) && bot >= 0 && bot < count;
  const merged = new Map<number, PairTally>();
  for (const { first, second, tally } of encounters) {
    if (!isBot(first) || !isBot(second) || first === second) {
      throw new RangeError(
        `An encounter needs two different bots from 0 to ${count - 1}, not ${first} and ${second}`,
      );
    }
    const place = Math.min(first, second) * count + Math.max(first, second);
    const sum = merged.get(place) ?? new PairTally();
    merged.set(place, sum);
    for (const kind of ["pairs", "singles"] as const) {
      const counts = first < second ? tally[kind] : tally[kind].toReversed();
      for (const [i, more] of counts.entries()) sum[kind][i] = (sum[kind][i] as number) + more;
    }
  }
  return [...merged]
    .sort(([a], [b]) => a - b)
    .map(([place, tally]) => ({
      first: Math.floor(place / count),
      second: place % count,
      ...sampleOf(tally),
    }))
    .filter(({ games }) => games > 0);
}

/** The variance of a rating that moves by `influence` for each point that a bot gains. */
function varianceOf(influence: Vector, strengths: Vector, pairings: readonly Pairing[]): number {
  let sum = PRIOR_PRECISION * dot(influence, influence);
  for (const pairing of pairings) {
    const { games, size, mean, variance } = pairing;
    const expected = expectedScore(strengths, pairing);
    const widest = mean * (1 - mean);
    // Until there is spread to measure, assume the worst: no draws, and twins that end alike.
    const shareOfWidest = (size * variance + 1) / (size * widest + 1);
    const ofResult = shareOfWidest * Math.max(widest, expected * (1 - expected));
    // The likelihood is a little too sure of itself in a small sample.
    const ofMean = (ofResult / size) * (1 + 1 / size);
    sum += (games * lead(influence, pairing)) ** 2 * ofMean;
  }
  return sum;
}

/**
 * How far one rating can move, in the direction of `guess`, before the cost has risen by
 * `allowance` although all others adapt: a profile likelihood, which is lopsided when results are.
 */
function reach(
  best: Vector,
  pairings: readonly Pairing[],
  rating: Vector,
  allowance: number,
  guess: number,
): number {
  const limit = costOf(best, pairings) + allowance;
  let strengths = best;
  let shape = shapeAt(best, pairings);
  let stride = guess;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const way = shape.divide(rating);
    strengths = fitStrengths(moved(strengths, way, stride / dot(rating, way)), pairings, rating);
    shape = shapeAt(strengths, pairings);
    const slope = dot(shape.slopes, rating) / dot(rating, rating);
    stride = (limit - costOf(strengths, pairings)) / slope;
    if (Math.abs(stride) < CLOSE_ENOUGH) break;
  }
  return dot(rating, strengths) - dot(rating, best) + stride;
}
