import { keyLabel } from "@ballpark/play/look/look.ts";
import { isSolo } from "@ballpark/play/match/participants.ts";
import { peerNews } from "@ballpark/play/online/online-game.ts";
import { Box } from "ink";
import type { ReactElement, ReactNode } from "react";
import { useKeys, useShell } from "../components/hooks.ts";
import type { Hint } from "../components/text.tsx";
import { Hints, Line } from "../components/text.tsx";
import type { MatchProps } from "./game-screens.ts";
import { HighScoreLine, useHighScore } from "./high-score.tsx";

/** The last row of the window. */
export function KeyRow({ children }: { children: ReactNode }): ReactElement {
  const { height } = useShell().size;
  return (
    <Box marginTop={height - 1} paddingX={1} gap={2} justifyContent="space-between">
      {children}
    </Box>
  );
}

/** The keys after a match, which leave its last picture in view. */
export function AfterMatch({ recorded, onRematch }: MatchProps): ReactElement {
  const shell = useShell();
  const { connection } = recorded;
  const { leave } = shell.settings.keys;
  const record = useHighScore(recorded);
  const news = connection && peerNews(connection);
  const canAsk = connection?.status !== "closed" && !connection?.wantsRematch.local;
  useKeys(
    ({ name }) => {
      if (name === leave || name === "escape") shell.back();
      else if (name === "r" && canAsk) onRematch();
    },
    { ignoresHeldKeys: true },
  );
  const again: Hint[] = canAsk ? [["r", isSolo(recorded.setup) ? "again" : "rematch"]] : [];
  return (
    <KeyRow>
      <Box flexShrink={0}>
        <Hints hints={[...again, [keyLabel(leave, shell.look), "leave"]]} />
      </Box>
      {news ? <Line tone="good">{news}</Line> : <HighScoreLine record={record} beside={20} />}
    </KeyRow>
  );
}
