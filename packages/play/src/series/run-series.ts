import type { Context } from "../context.ts";
import { messageOf } from "../errors.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Processes } from "../platform/processes.ts";
import { openLocalLane } from "./local-lane.ts";
import type { Lane, Series } from "./series.ts";
import type { Games } from "./share-out.ts";
import { ShareOut } from "./share-out.ts";
import { WorkerLane } from "./worker-lane.ts";

/** A run that is over by then would only lose by starting more processes. */
const ALONE_MS = 150;
/** This process also deals to the workers, so it must come up for air before they run dry. */
const BATCH_MS = { here: 20, worker: 100 };

export interface Run extends Omit<Games, "largestBatch"> {
  /** How many games may be played at once. */
  readonly jobs: number;
}

/** Plays games of a series. The results, and the first failure, are the same for any number of jobs. */
export async function runSeries(
  context: Context,
  entry: GameEntry,
  series: Series,
  run: Run,
): Promise<void> {
  if (run.from >= run.to) return;
  const { platform, notices } = context;
  const { processes, time } = platform;
  const shareOut = new ShareOut({ ...run, largestBatch: series.isRecorded ? 1 : 10_000 }, time);
  const lanes: Lane[] = [];
  const note = isNotable(series) ? processes?.openNote() : undefined;
  const addWorker = async (processes: Processes, own = note && processes.openNote()) => {
    const lane = new WorkerLane(context, processes, entry, series, own);
    lanes.push(lane);
    await lane.ready;
    shareOut.feed(lane, BATCH_MS.worker, true);
  };
  const addOthers = (): void => {
    const others = shareOut.hasMore ? Math.min(run.jobs, run.to - run.from) - 1 : 0;
    for (let count = 0; processes && count < others; count++)
      addWorker(processes).catch((error) =>
        notices.tell(`Fewer games are played at once: ${messageOf(error)}`, "jobs"),
      );
  };

  let cancelOthers: (() => void) | undefined;
  try {
    if (processes && note) {
      await addWorker(processes, note);
    } else {
      const lane = await openLocalLane(context, entry, series);
      lanes.push(lane);
      shareOut.feed(lane, BATCH_MS.here);
    }
    cancelOthers = time.after(ALONE_MS, addOthers);
    const failure = await shareOut.finished;
    if (failure)
      throw new Error(`in game ${failure.game + 1} of seed ${series.seed}, ${failure.cause}`);
  } finally {
    cancelOthers?.();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}

/** Whether its bots are the user's JavaScript, and need neither a clock nor a fresh start after a fault. */
function isNotable({ bots, moveTimeMs, hasForfeits }: Series): boolean {
  const kinds = bots.map(({ kind }) => kind);
  const hasOthers = kinds.some((kind) => kind !== "ours");
  return hasOthers && !kinds.includes("program") && moveTimeMs === undefined && !hasForfeits;
}
