import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { isSolo } from "@ballpark/play/match/participants.ts";
import { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { Setup } from "@ballpark/play/match/setup.ts";
import { rematchOf } from "@ballpark/play/match/setup.ts";
import type { ReactElement } from "react";
import { useEffect, useState } from "react";
import { useOnClose, useShell } from "../components/hooks.ts";
import type { UiEntry } from "./extras.ts";
import type { GameScreens } from "./game-screens.ts";
import { highScoresOf } from "./high-score.tsx";

export async function screensOf(entry: UiEntry): Promise<GameScreens> {
  if (entry.extras?.screens) return entry.extras.screens();
  if (entry.game.realTime) return { MatchScreen: (await import("./tick-screen.tsx")).TickScreen };
  return { MatchScreen: (await import("./turn-screen.tsx")).TurnScreen };
}

export async function playScreenFor(entry: GameEntry, setup: Setup): Promise<ReactElement> {
  return <PlayScreen entry={entry} screens={await screensOf(entry)} setup={setup} />;
}

interface PlayProps {
  readonly entry: GameEntry;
  readonly screens: GameScreens;
  readonly setup: Setup;
}

/** A match at this keyboard, from its introduction to its rematch. */
export function PlayScreen(props: PlayProps): ReactElement {
  const shell = useShell();
  const { screens, setup } = props;
  if (!screens.Intro || setup.past) return <RecordedScreen {...props} />;
  const start = (config: object): void =>
    shell.replace(<RecordedScreen {...props} setup={{ ...setup, config }} />);
  return <screens.Intro setup={setup} onStart={start} />;
}

function RecordedScreen(props: PlayProps): ReactElement {
  const shell = useShell();
  const { entry, screens, setup } = props;
  const [recorded] = useState(() => new RecordedMatch(shell.context, entry, setup));
  useOnClose(recorded.close);
  useEffect(() => {
    // Read while the game is played, the high scores are ready when it ends.
    if (isSolo(setup) && recorded.counts)
      highScoresOf(shell)
        .read()
        .catch(() => {});
  }, [shell, setup, recorded]);
  const rematch = (): void => {
    const next = rematchOf(
      entry,
      setup,
      recorded.match.config as object,
      shell.context.platform.date(),
    );
    shell.replace(<PlayScreen {...props} setup={next} />);
  };
  return <screens.MatchScreen recorded={recorded} onRematch={rematch} />;
}
