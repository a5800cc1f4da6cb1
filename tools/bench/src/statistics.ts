/** The value that `percent` of the samples do not exceed, by nearest rank. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.ceil((samples.length * percent) / 100);
  return samples.toSorted((a, b) => a - b)[rank - 1] ?? Number.NaN;
}

/** The least-squares change from one evenly spaced sample to the next. */
export function slope(samples: readonly number[]): number {
  const middle = (samples.length - 1) / 2;
  const rise = samples.reduce((sum, value, i) => sum + (i - middle) * value, 0);
  return rise / samples.reduce((sum, _, i) => sum + (i - middle) ** 2, 0);
}

/** CPU time of this process so far: user and system, on all threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
