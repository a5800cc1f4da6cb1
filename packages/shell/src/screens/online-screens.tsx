import { bindingsOf } from "@ballpark/play/games/bindings.ts";
import type { Invitation } from "@ballpark/play/online/invitations.ts";
import type { OnlineGame } from "@ballpark/play/online/online-game.ts";
import { peerNews } from "@ballpark/play/online/online-game.ts";
import { Box } from "ink";
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { GameScreens } from "../match/game-screens.ts";
import { screensOf } from "../match/play-screen.tsx";
import { useButtons } from "../ui/buttons.tsx";
import { NameDialogContext, Panel, Question } from "../ui/dialog.tsx";
import { useBindings, useChanges, useOnClose, useShell } from "../ui/hooks.ts";
import { Hints, Line, Toned } from "../ui/text.tsx";
import { InvitationCard } from "./invitation-card.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { leaveGame } from "./online-leaving.ts";
import { WatchRow } from "./watch-row.tsx";

export async function onlineScreenFor(game: OnlineGame): Promise<ReactElement> {
  return <OnlineScreen game={game} screens={await screensOf(game.entry)} />;
}

/** Waits for the friend, and shows the ways in. */
export function InvitationScreen({ invitation }: { invitation: Invitation }): ReactElement {
  const shell = useShell();
  const [joined] = useState(() => ({ yet: false, isAwaited: true }));
  useEffect(() => {
    invitation.joined
      .then(async (game) => {
        const screen = await onlineScreenFor(game);
        joined.yet = true;
        if (joined.isAwaited) shell.replace(screen);
        else leaveGame(shell, game);
      })
      .catch(shell.fail);
  }, [invitation, shell, joined]);
  useOnClose(() => {
    joined.isAwaited = false;
    if (!joined.yet) invitation.close();
  });
  return <InvitationCard invitation={invitation} />;
}

function OnlineScreen({ game, screens }: { game: OnlineGame; screens: GameScreens }): ReactElement {
  const shell = useShell();
  const { connection, recorded, failure } = useChanges(game);
  const { labels } = useBindings(useMemo(() => bindingsOf(game.entry), [game]));
  useLayoutEffect(() => shell.failing.listen(() => game.abandon()), [shell, game]);
  useOnClose(() => leaveGame(shell, game));
  // The way to change one's name.
  useButtons(recorded.match.winner === null ? [[labels.pause, "pause"]] : []);

  if (failure) {
    const close = (): void => (shell.screens.length > 1 ? shell.back() : shell.fail(failure));
    return (
      <Question
        title="The match is over"
        answers={[[["enter", shell.settings.keys.leave, "escape"], "leave", close]]}
      >
        <Box flexDirection="column" width={54}>
          <Toned>{failure.message}</Toned>
          <Line tone="muted">It does not count for the records.</Line>
        </Box>
      </Question>
    );
  }
  // Over a finished match, or behind this side's own dialogue, the news is not worth a box.
  const news = recorded.match.winner === null && !connection.paused.local && peerNews(connection);
  return (
    <NameDialogContext value={(onClose) => <NameDialog game={game} onClose={onClose} />}>
      <screens.MatchScreen
        key={recorded.match.seed}
        recorded={recorded}
        onRematch={() => connection.askForRematch()}
      />
      {news && (
        <Panel title={news}>
          <Hints
            hints={[
              [labels.help, "help"],
              [labels.leave, "leave"],
            ]}
          />
        </Panel>
      )}
      {game.audience && connection.paused.local && recorded.match.winner === null && (
        <WatchRow audience={game.audience} />
      )}
    </NameDialogContext>
  );
}
