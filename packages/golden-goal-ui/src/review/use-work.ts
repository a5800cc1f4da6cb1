import type { Work } from "@ballpark/golden-goal-coach/review";
import { useShell } from "@ballpark/ui";
import { useEffect, useState } from "react";

const SLICE_MS = 8;
const REPORT_MS = 150;

export interface Working<T> {
  /** What the work last yielded. */
  readonly reached: number;
  readonly result?: T;
}

/** Does some work in slices between keys and frames. It stops when the screen goes away. */
export function useWork<T>(begin: () => Work<T>): Working<T> {
  const { time } = useShell();
  const [work] = useState(begin);
  const [working, setWorking] = useState<Working<T>>({ reached: 0 });
  useEffect(() => {
    let reportedAt = time.now();
    const slice = (): void => {
      const until = time.now() + SLICE_MS;
      let next = work.next();
      while (!next.done && time.now() < until) next = work.next();
      if (next.done) {
        setWorking({ reached: Infinity, result: next.value });
        return;
      }
      if (time.now() - reportedAt >= REPORT_MS) {
        reportedAt = time.now();
        setWorking({ reached: next.value });
      }
      cancel = time.after(0, slice);
    };
    let cancel = time.after(0, slice);
    return () => {
      cancel();
      // So that it lets go of a folder that it is reading.
      work.return(undefined as T);
    };
  }, [time, work]);
  return working;
}
