import { Match } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import { playedOut } from "@ballpark/golden-goal-coach/review";
import { History } from "@ballpark/play/match";
import type { ReviewProps } from "@ballpark/ui";
import type { ReactElement } from "react";
import { useState } from "react";
import { ReviewView } from "../review/review-view.tsx";

export { useCoach as useChooser } from "./use-coach.tsx";

export function Review({
  config,
  seed,
  moves,
  names,
  people,
  onPlayOn,
  onClose,
}: ReviewProps): ReactElement {
  const [reviewed] = useState(() => {
    const match = new Match(goldenGoal, config, seed);
    const turns = new History<GoldenGoal>(match);
    return { turns, steps: playedOut(match, moves), length: moves.length, names, people };
  });
  return <ReviewView match={reviewed} onPlayOn={onPlayOn} onClose={onClose} />;
}
