import { Match } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import { playedOut } from "@ballpark/golden-goal-coach/review/analysis.ts";
import type { GoldenGoal } from "@ballpark/golden-goal-coach/rules.ts";
import { History } from "@ballpark/play/match/history.ts";
import type { ReviewProps } from "@ballpark/ui/match/game-screens.ts";
import type { ReactElement } from "react";
import { useState } from "react";
import { ReviewView } from "../review/review-view.tsx";

export { useCoach as useChooser } from "./use-coach.tsx";

export function Review({
  config,
  seed,
  moves,
  names,
  onPlayOn,
  onClose,
}: ReviewProps): ReactElement {
  const [reviewed] = useState(() => {
    const match = new Match(goldenGoal, config, seed);
    const turns = new History<GoldenGoal>(match);
    return { turns, steps: playedOut(match, moves), length: moves.length, names };
  });
  return <ReviewView match={reviewed} onPlayOn={onPlayOn} onClose={onClose} />;
}
