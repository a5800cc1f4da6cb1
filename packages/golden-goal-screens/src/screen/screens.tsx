import { goldenGoal } from "@ballpark/golden-goal";
import { turnsOf } from "@ballpark/play/match/turn.ts";
import { useTurnDriver } from "@ballpark/shell/match/drivers.ts";
import type { MatchProps, ReviewProps } from "@ballpark/shell/match/game-screens.ts";
import type { ReactElement } from "react";
import { useState } from "react";
import { ReviewView } from "../review/review-view.tsx";
import type { GoldenGoal } from "../rules.ts";
import { PitchView } from "./pitch-view.tsx";

export function MatchScreen({ recorded, onRematch }: MatchProps<GoldenGoal>): ReactElement {
  const driver = useTurnDriver(recorded);
  const [isReviewing, setReviewing] = useState(false);
  const { turns, names } = recorded;
  if (isReviewing)
    return <ReviewView turns={turns} names={names} onClose={() => setReviewing(false)} />;
  return <PitchView driver={driver} onReview={() => setReviewing(true)} onRematch={onRematch} />;
}

export function ReplayReview({ replay, onClose }: ReviewProps): ReactElement {
  const [turns] = useState(() => turnsOf<GoldenGoal>(goldenGoal, replay));
  const [first, second] = replay.players;
  return <ReviewView turns={turns} names={[first.name, second.name]} onClose={onClose} />;
}
