/** The value that `percent` of the samples do not exceed, by nearest rank. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.ceil((samples.length * percent) / 100);
  return samples.toSorted((a, b) => a - b)[rank - 1] ?? Number.NaN;
}

/** CPU time of this process so far: user and system, on all threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The CPU time of one call, in the best of several turns. The first ones warm up the compiler. */
export function microsecondsOf(work: () => void): number {
  const turns = Array.from({ length: 8 }, () => {
    const start = cpuMs();
    let calls = 0;
    // The batches double, so that reading the clock costs next to nothing.
    for (let batch = 1; cpuMs() - start < 50; batch = calls) {
      for (let i = 0; i < batch; i++, calls++) work();
    }
    return (1000 * (cpuMs() - start)) / calls;
  });
  return Math.min(...turns);
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}
