import { solveSome } from "@ballpark/golden-goal";
import { useShell } from "@ballpark/ui";
import { useEffect, useState } from "react";

const SLICE_MS = 8;

/** Solves the game in slices between keys and frames, and says when it is done. */
export function useSolver(withSkill: boolean): boolean {
  const { time } = useShell();
  const [isSolved, setSolved] = useState(false);
  useEffect(() => {
    const work = (): void => {
      const until = time.now() + SLICE_MS;
      let isDone = false;
      while (!isDone && time.now() < until) isDone = solveSome(withSkill);
      if (isDone) setSolved(true);
      else cancel = time.after(0, work);
    };
    // Not at once, so that the first frame goes out first.
    let cancel = time.after(20, work);
    return () => cancel();
  }, [time, withSkill]);
  return isSolved;
}
