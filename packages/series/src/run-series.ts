import type { Processes } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { botStarter, LocalRunner } from "./local-runner.ts";
import type { Schedule } from "./scheduler.ts";
import { Scheduler } from "./scheduler.ts";
import type { Runner, Series, Span } from "./series.ts";
import { pairingsIn, playsBesideBots, spansOf } from "./series.ts";
import { WorkerRunner } from "./worker-runner.ts";

/** A run that is over by then would only lose by starting more processes. */
const ALONE_MS = 150;
/** This process also deals to the workers, so it must come up for air before they run dry. */
const BATCH_MS = { here: 20, worker: 100 };

export interface Run extends Pick<Schedule, "onResult"> {
  /** For each pairing. */
  readonly games: number;
  /** How many of each pairing's are known already. Some of those may be played again. */
  readonly kept?: readonly number[];
  /** How many games may be played at once. */
  readonly jobs: number;
}

/** Plays games of a series. The results, and the first failure, are the same for any number of jobs. */
export async function runSeries(
  context: Context,
  entry: GameEntry,
  series: Series,
  { games, kept, jobs, onResult }: Run,
): Promise<void> {
  const usefulJobs = jobsFor(spansOf(series, games, kept), jobs);
  if (usefulJobs === 0) return;
  const { platform, notices } = context;
  const { processes, time } = platform;
  const spans = spansOf(series, games, kept);
  // The garbage collector copies the results of a batch for as long as it lasts.
  const largestBatch = series.isRecorded ? 1 : 500;
  const scheduler = new Scheduler(
    { spans, stride: pairingsIn(series), largestBatch, onResult },
    time,
  );
  const runners: Runner[] = [];
  const addWorker = async (processes: Processes) => {
    const runner = new WorkerRunner(processes, series);
    runners.push(runner);
    await runner.ready;
    scheduler.feed(runner, BATCH_MS.worker, true);
  };
  const addOthers = (): void => {
    const others = scheduler.hasMore ? usefulJobs - 1 : 0;
    for (let count = 0; processes && count < others; count++)
      addWorker(processes).catch((error) =>
        notices.tell(`Fewer games are played at once: ${messageOf(error)}`, "jobs"),
      );
  };

  let cancelOthers: (() => void) | undefined;
  try {
    if (processes && playsBesideBots(series)) {
      await addWorker(processes);
    } else {
      const runner = new LocalRunner(platform, entry, series, botStarter(context, entry, series));
      runners.push(runner);
      scheduler.feed(runner, BATCH_MS.here);
    }
    cancelOthers = time.after(ALONE_MS, addOthers);
    const failure = await scheduler.finished;
    if (failure)
      throw new Error(`in game ${failure.game + 1} of seed ${series.seed}, ${failure.cause}`);
  } finally {
    cancelOthers?.();
    await Promise.all(runners.map((runner) => runner.close()));
  }
}

/** How many of so many jobs would have something to play. */
function jobsFor(spans: Iterable<Span>, jobs: number): number {
  let useful = 0;
  for (const { count, isBlock } of spans) {
    useful += isBlock ? 1 : count;
    if (useful >= jobs) return jobs;
  }
  return useful;
}
