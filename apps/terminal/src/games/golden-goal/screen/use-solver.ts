import { solveSome } from "@ballpark/golden-goal";
import { useEffect, useState } from "react";

const SLICE_MS = 8;

/** Solves the game in slices between keys and frames, and says when it is done. */
export function useSolver(withSkill: boolean): boolean {
  const [isSolved, setSolved] = useState(false);
  useEffect(() => {
    const work = (): void => {
      const until = performance.now() + SLICE_MS;
      let isDone = false;
      while (!isDone && performance.now() < until) isDone = solveSome(withSkill);
      if (isDone) setSolved(true);
      else timer = setTimeout(work);
    };
    // Not at once, so that the first frame goes out first.
    let timer = setTimeout(work, 20);
    return () => clearTimeout(timer);
  }, [withSkill]);
  return isSolved;
}
