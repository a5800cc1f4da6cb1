import { bindingsOf } from "@ballpark/play/games/bindings.ts";
import type { Invitation } from "@ballpark/play/online/invitations.ts";
import { pluginAdvice } from "@ballpark/play/online/invitations.ts";
import type { OnlineGame } from "@ballpark/play/online/online-game.ts";
import { peerNews } from "@ballpark/play/online/online-game.ts";
import { Box } from "ink";
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from "react";
import type { GameScreens } from "../match/game-screens.ts";
import { screensOf } from "../match/play-screen.tsx";
import { NameDialogContext, Panel, Question } from "../ui/dialog.tsx";
import { useBindings, useChanges, useOnClose, useShell } from "../ui/hooks.ts";
import { Hints, Line, Toned } from "../ui/text.tsx";
import { wrapped } from "../ui/wrap.ts";
import { NameDialog } from "./name-dialog.tsx";
import { leaveGame } from "./online-leaving.ts";
import { WatchLine, WatchRow } from "./watch-line.tsx";

export async function onlineScreenFor(game: OnlineGame): Promise<ReactElement> {
  return <OnlineScreen game={game} screens={await screensOf(game.entry)} />;
}

/** Waits for the friend, and shows what they must type. */
export function InvitationScreen({ invitation }: { invitation: Invitation }): ReactElement {
  const shell = useShell();
  const advice = pluginAdvice(invitation.entry);
  const width = Math.min(
    shell.size.width - 4,
    Math.max(15 + invitation.joinArguments.length, 24 + invitation.watchArguments.length),
  );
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
  return (
    <Question
      title="Waiting for a friend to type"
      answers={[[[shell.settings.keys.leave, "escape"], "stop waiting", shell.back]]}
    >
      <Box flexDirection="column" width={width}>
        <Toned bold>ballpark {invitation.joinArguments}</Toned>
        <Line tone="muted">or, in a clone:</Line>
        <Toned>npm start -- {invitation.joinArguments}</Toned>
        {advice && <Toned tone="muted">{wrapped(advice, width).join("\n")}</Toned>}
        <WatchLine audience={invitation.audience} />
      </Box>
    </Question>
  );
}

function OnlineScreen({ game, screens }: { game: OnlineGame; screens: GameScreens }): ReactElement {
  const shell = useShell();
  const { connection, recorded, failure } = useChanges(game);
  const { labels } = useBindings(useMemo(() => bindingsOf(game.entry), [game]));
  useLayoutEffect(() => shell.failing.listen(() => game.abandon()), [shell, game]);
  useOnClose(() => leaveGame(shell, game));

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
