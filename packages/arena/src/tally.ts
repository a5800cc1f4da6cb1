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
