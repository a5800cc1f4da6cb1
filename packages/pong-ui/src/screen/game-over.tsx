import { ofSeat, otherSeat } from "@ballpark/core";
import { peerNews } from "@ballpark/play/online/online-game.ts";
import type { Answer } from "@ballpark/ui/components/dialog.tsx";
import { Question } from "@ballpark/ui/components/dialog.tsx";
import { useShell } from "@ballpark/ui/components/hooks.ts";
import { Line, useFit } from "@ballpark/ui/components/text.tsx";
import type { MatchProps } from "@ballpark/ui/match/game-screens.ts";
import { HighScoreLine, useHighScore } from "@ballpark/ui/match/high-score.tsx";
import type { ReactElement } from "react";
import type { Pong } from "../rules.ts";
import { resultOf } from "./result.ts";

/** P7 in docs/pong.md. A new best is announced as soon as the records have been read. */
export function GameOver({ recorded, onRematch }: MatchProps<Pong>): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const { names, match, connection } = recorded;
  const news = connection && peerNews(connection);
  const canAsk = connection?.status !== "closed" && !connection?.wantsRematch.local;
  const record = useHighScore(recorded);
  const leaveKeys = [shell.settings.keys.leave, "n", "escape"];
  const leave: Answer = [canAsk ? ["n", ...leaveKeys] : leaveKeys, "leave", shell.back];
  const shortNames = [fit(names[0], 20), fit(names[1], 20)] as const;
  const { winner, score } = match.state;
  // When a peer leaves, "wins 2-5" would read as a mistake.
  const isWalkover =
    match.config.versus &&
    (winner === 1 || winner === 2) &&
    ofSeat(score, winner) <= ofSeat(score, otherSeat(winner));
  return (
    <Question
      title="Game over"
      answers={canAsk ? [[["y"], "play again", onRematch], leave] : [leave]}
    >
      <HighScoreLine record={record} beside={4} />
      <Line>
        {isWalkover
          ? `${ofSeat(shortNames, winner)} wins by resignation.`
          : resultOf(match.state, shortNames)}{" "}
        {canAsk && "Play again?"}
      </Line>
      {news && <Line tone="good">{news}</Line>}
    </Question>
  );
}
