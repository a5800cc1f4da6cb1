import { Match } from "@ballpark/core";
import { goldenGoal } from "@ballpark/golden-goal";
import { playedOut } from "@ballpark/golden-goal-coach/review/analysis.ts";
import type { GoldenGoal } from "@ballpark/golden-goal-coach/rules.ts";
import { History } from "@ballpark/play/match/history.ts";
import { goingOnFrom } from "@ballpark/play/replays/take-over.ts";
import { walkoverOf } from "@ballpark/play/replays/walkover.ts";
import { useShell } from "@ballpark/ui/components/hooks.ts";
import { useTurnDriver } from "@ballpark/ui/match/drivers.ts";
import type { MatchProps, ReviewProps } from "@ballpark/ui/match/game-screens.ts";
import { playScreenFor } from "@ballpark/ui/match/play-screen.tsx";
import type { ReactElement } from "react";
import { useState } from "react";
import { ReviewView } from "../review/review-view.tsx";
import { PitchView } from "./pitch-view.tsx";

export function MatchScreen({ recorded, onRematch }: MatchProps<GoldenGoal>): ReactElement {
  const shell = useShell();
  const driver = useTurnDriver(recorded);
  const [isReviewing, setReviewing] = useState(false);
  if (!isReviewing)
    return <PitchView driver={driver} onReview={() => setReviewing(true)} onRematch={onRematch} />;

  const { entry, match, setup, turns, names } = recorded;
  const playOn = (steps: number): void => {
    const next = goingOnFrom(entry, {
      config: match.config,
      participants: setup.participants,
      seed: match.seed,
      moves: turns.movesUpTo(steps),
      toAct: turns.at(steps)?.before.turn ?? 1,
    });
    shell.showWhenReady("replace", () => playScreenFor(entry, { ...next, tags: setup.tags }));
  };
  return (
    <ReviewView
      match={{ turns, steps: turns, length: turns.length, names }}
      onPlayOn={recorded.hasTag("network") ? undefined : playOn}
      onClose={() => setReviewing(false)}
    />
  );
}

export function ReplayReview({ replay, onPlayOn, onClose }: ReviewProps): ReactElement {
  const [reviewed] = useState(() => {
    const { seed, players } = replay;
    const moves = walkoverOf(replay) ? replay.moves.slice(0, -1) : replay.moves;
    const config = goldenGoal.parseConfig(replay.config);
    const match = new Match(goldenGoal, config, seed);
    const turns = new History<GoldenGoal>(match);
    const names = [players[0].name, players[1].name] as const;
    return { turns, steps: playedOut(match, moves), length: moves.length, names };
  });
  return <ReviewView match={reviewed} onPlayOn={onPlayOn} onClose={onClose} />;
}
