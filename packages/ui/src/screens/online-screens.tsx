import { bindingsOf } from "@ballpark/play";
import type { Invitation, OnlineGame } from "@ballpark/play/online";
import { peerNews } from "@ballpark/play/online";
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { useButtons } from "../components/buttons.tsx";
import { NameDialogContext, Panel } from "../components/dialog.tsx";
import { useBindings, useChanges, useOnClose, useShell } from "../components/hooks.ts";
import { Hints } from "../components/text.tsx";
import type { GameScreens } from "../match/game-screens.ts";
import { MatchScreen, screensOf } from "../match/play-screen.tsx";
import { AwayQuestion, CutShort } from "./away-dialogs.tsx";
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

  if (failure || connection.verdict) return <CutShort game={game} />;
  // Over a finished match, or behind this side's own dialogue, the news is not worth a box.
  const news = recorded.match.winner === null && !connection.paused.local && peerNews(connection);
  return (
    <NameDialogContext value={(onClose) => <NameDialog game={game} onClose={onClose} />}>
      <MatchScreen
        screens={screens}
        key={recorded.match.seed}
        recorded={recorded}
        onRematch={() => connection.askForRematch()}
      />
      {news && !connection.isWaitLong && (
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
      {/* Mounted anew after a pause has opened beneath it, so that it keeps the keys. */}
      {connection.isWaitLong && <AwayQuestion key={`${connection.paused.local}`} game={game} />}
    </NameDialogContext>
  );
}
