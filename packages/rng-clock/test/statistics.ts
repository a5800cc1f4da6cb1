import { expect } from "vitest";

/** The first `count` results of a function of the index. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Chi-squared test that bin `i` is drawn as often as `weights[i]`; chance fails it once in 30,000. */
export function expectSpread(bins: readonly number[], weights: readonly number[]): void {
  const counts = new Map<number, number>();
  for (const bin of bins) counts.set(bin, (counts.get(bin) ?? 0) + 1);
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual([...weights.keys()]);
  const total = weights.reduce((sum, weight) => sum + weight);
  let chiSquared = 0;
  for (const [bin, weight] of weights.entries()) {
    const expected = (bins.length * weight) / total;
    chiSquared += ((counts.get(bin) ?? 0) - expected) ** 2 / expected;
  }
  // Wilson and Hilferty's approximation, at four standard deviations.
  const freedom = weights.length - 1;
  const variance = 2 / (9 * freedom);
  expect(chiSquared).toBeLessThan(freedom * (1 - variance + 4 * Math.sqrt(variance)) ** 3);
}

/** Expects numbers to fill [0, 1) evenly. */
export function expectUniform(values: readonly number[], bins = 64): void {
  expectSpread(
    values.map((value) => Math.floor(value * bins)),
    times(bins, () => 1),
  );
}

/** Expects pairs of numbers to fill the unit square evenly, so that neither predicts the other. */
export function expectIndependent(count: number, pair: (index: number) => [number, number]): void {
  expectUniform(times(count, pair).map(([a, b]) => (Math.floor(a * 8) + b) / 8));
}
