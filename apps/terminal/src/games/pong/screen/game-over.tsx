import { ofSeat, otherSeat } from "@ballpark/core";
import { type ReactElement, useEffect, useState } from "react";
import { peerNews } from "../../../net/online-game.ts";
import { type HighScore, loadRecords } from "../../../storage/records.ts";
import { type Answer, Question } from "../../../ui/dialog.tsx";
import { useShell } from "../../../ui/hooks.ts";
import { Line, useFit } from "../../../ui/text.tsx";
import type { PongSession } from "../setup.ts";
import { resultOf } from "./result.ts";

/** P7. A new best is announced as soon as the records have been read. */
export function GameOver({
  session,
  onAgain,
}: {
  session: PongSession;
  onAgain: () => void;
}): ReactElement {
  const shell = useShell();
  const fit = useFit();
  const { names, match, path, connection } = session;
  const news = connection && peerNews(connection);
  const canAsk = connection?.status !== "closed" && !connection?.wantsRematch.local;
  const [record, setRecord] = useState<HighScore>();
  useEffect(() => {
    if (match.config.versus) return;
    loadRecords().then(
      ({ highScores }) => setRecord(highScores.find(({ replay }) => replay === path)),
      // The journal has already said that the folder is unusable.
      () => {},
    );
  }, [match, path]);
  const leaveKeys = [shell.settings.keys.leave, "n", "escape"];
  const leave: Answer = [canAsk ? ["n", ...leaveKeys] : leaveKeys, "leave", shell.back];
  const stars = shell.look.ascii ? "***" : "★★★";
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
      answers={canAsk ? [[["y"], "play again", onAgain], leave] : [leave]}
    >
      {record?.rank === 1 && (
        <Line
          tone="good"
          bold
          inverse
        >{` ${stars} New best for ${record.category}! ${stars} `}</Line>
      )}
      {record && record.rank > 1 && (
        <Line tone="good">{`Number ${record.rank} for ${record.category}`}</Line>
      )}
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
