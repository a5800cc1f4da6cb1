import type { PairTally } from "./score.ts";

const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
const MAX_ELO = 1000;
const HALVINGS = 48;

/**
 * Weighs "this bot is `elo` stronger" against "it is no stronger", by a generalised sequential
 * probability ratio test. Ask after every pair, and stop at the first verdict, which comes when the
 * log-likelihood ratio `llr` reaches one of the `bounds`. Either verdict is wrong about 5% of the
 * time at most, unless the truth lies between the two. Games without a twin are left out.
 */
export function sequentialTest(
  tally: PairTally,
  elo: number,
): { verdict: "better" | "not-better" | null; llr: number; bounds: readonly [number, number] } {
  if (!(elo > 0 && elo <= MAX_ELO)) {
    throw new RangeError(`The Elo to test for must be above 0 and at most ${MAX_ELO}, not ${elo}`);
  }
  const llr = misfit(tally.pairs, 0.5) - misfit(tally.pairs, 1 / (1 + 10 ** (-elo / 400)));
  const bounds = [-BOUND, BOUND] as const;
  if (Math.abs(llr) < BOUND) return { verdict: null, llr, bounds };
  return { verdict: llr > 0 ? "better" : "not-better", llr, bounds };
}

/**
 * The log-likelihood that is lost by insisting on a mean score. The likeliest distribution with that
 * mean divides each observed frequency by `1 + tilt * (share - mean)`. It may give weight to results
 * that have not come up yet, which is why a few lucky pairs prove little.
 */
function misfit(pairs: readonly number[], mean: number): number {
  let low = -1 / (1 - mean);
  let high = 1 / mean;
  for (let round = 0; round < HALVINGS; round++) {
    const tilt = (low + high) / 2;
    let slope = 0;
    for (let halves = 0; halves < pairs.length; halves++) {
      const gap = halves / 4 - mean;
      slope += ((pairs[halves] as number) * gap) / (1 + tilt * gap);
    }
    if (slope > 0) low = tilt;
    else high = tilt;
  }
  const tilt = (low + high) / 2;
  return pairs.reduce(
    (sum, count, halves) => sum + count * Math.log1p(tilt * (halves / 4 - mean)),
    0,
  );
}
