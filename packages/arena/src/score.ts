/** The standard deviations on either side of a mean that hold 95% of a normal distribution. */
export const Z_95 = 1.959964;

/** A tally as a sample of shares of points, in which a pair is one result. */
export interface Sample {
  readonly games: number;
  /** How many independent results of equal weight it is worth. */
  readonly size: number;
  readonly mean: number;
  readonly variance: number;
}

/** Sums up a tally that has games. A game without a twin weighs half as much as a pair. */
export function sampleOf({ pairs, singles }: PairTally): Sample {
  const results = [
    ...pairs.map((count, halves) => ({ count, weight: 2, share: halves / 4 })),
    ...singles.map((count, halves) => ({ count, weight: 1, share: halves / 2 })),
  ];
  const total = (term: (weight: number, share: number) => number): number =>
    results.reduce((sum, { count, weight, share }) => sum + count * term(weight, share), 0);
  const games = total((weight) => weight);
  const mean = total((weight, share) => weight * share) / games;
  const squares = total((weight) => weight ** 2);
  const variance = total((weight, share) => (weight * (share - mean)) ** 2) / squares;
  return { games, size: games ** 2 / squares, mean, variance };
}

/**
 * The share of the points, with a draw as half, and its 95% interval. The interval takes a pair as
 * one result, and is never empty. With no games, the score is 0.5 and the interval is 0 to 1.
 */
export function scoreOf(tally: PairTally): { score: number; interval: readonly [number, number] } {
  const sample = sampleOf(tally);
  if (sample.games === 0) return { score: 0.5, interval: [0, 1] };
  const mirrored = { ...sample, mean: 1 - sample.mean };
  return { score: sample.mean, interval: [lowestMean(sample), 1 - lowestMean(mirrored)] };
}

/**
 * Wilson's bound, widened from wins and losses to any shares. A lower mean is tried with the
 * variance that the sample would have if outright losses had dragged it down that far, so a
 * sample without any spread still leaves room for the results that it has not met.
 */
function lowestMean({ size, mean, variance }: Sample): number {
  if (mean === 0) return 0;
  // Results of only 0 and `top` would have the same mean and variance.
  const top = mean + variance / mean;
  // The continuity correction, without which one rare result would be taken too seriously.
  const rate = Math.max(0, mean / top - 0.5 / size);
  const pull = Z_95 ** 2 / (2 * size);
  const spread = Math.sqrt(2 * pull * rate * (1 - rate) + pull ** 2);
  return (top * rate ** 2) / (rate + pull + spread);
}

/** What a game was worth to one side: a loss, a draw or a win. */
export type Points = 0 | 0.5 | 1;

/**
 * One bot's games against another. Two games on the same dice are not independent, so they are
 * counted as a pair.
 */
export class PairTally {
  /** How many pairs gave it 0, ½, 1, 1½ and 2 points. */
  readonly pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  /** How many games without a twin it lost, drew and won. */
  readonly singles: [number, number, number] = [0, 0, 0];

  /** Counts a pair of games, or one alone. */
  add(first: Points, second?: Points): void {
    const [counts, points] =
      second === undefined ? [this.singles, first] : [this.pairs, first + second];
    counts[2 * points] = (counts[2 * points] ?? 0) + 1;
  }
}
