// What a network match asks and says when one side has been away for long.

import { type OnlineGame, peerName, verdictNews } from "@ballpark/play/online";
import { Box } from "ink";
import type { ReactElement } from "react";
import { type Answer, Question } from "../components/dialog.tsx";
import { useShell } from "../components/hooks.ts";
import { Line, Toned } from "../components/text.tsx";

/** It stays up until the other side is back, so waiting takes no key. */
export function AwayQuestion({ game: { connection } }: { game: OnlineGame }): ReactElement {
  const { leave } = useShell().settings.keys;
  const peer = peerName(connection);
  const claim: Answer = [[leave === "c" ? "w" : "c"], "claim the win", () => connection.claim()];
  const callOff: Answer = [[leave], "call it off", () => connection.callOff()];
  const isPaused = connection.status === "connected";
  return (
    <Question
      title={isPaused ? `${peer} has paused for over a minute` : `${peer} cannot be reached`}
      answers={connection.canClaim ? [claim, callOff] : [callOff]}
    >
      {!isPaused && !connection.canClaim && (
        <Line tone="muted">They may have ended the match.</Line>
      )}
      <Line tone="muted">Wait as long as you like: play goes on if they return.</Line>
    </Question>
  );
}

/** For a match that was claimed, called off or cut short. */
export function CutShort({ game }: { game: OnlineGame }): ReactElement {
  const shell = useShell();
  const { failure, connection } = game;
  const close = (): void =>
    failure && shell.screens.length === 1 ? shell.fail(failure) : shell.back();
  return (
    <Question
      title={connection.hasMoved ? "The match goes on elsewhere" : "The match is over"}
      answers={[[["enter", shell.settings.keys.leave, "escape"], "leave", close]]}
    >
      <Box flexDirection="column" width={Math.min(54, shell.size.width - 4)}>
        <Toned>{failure?.message ?? verdictNews(connection)}</Toned>
        {!connection.hasMoved && (
          <Line tone="muted">
            It {connection.verdict?.isClaim ? "counts" : "does not count"} for the records.
          </Line>
        )}
      </Box>
    </Question>
  );
}
