import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { GameEntry } from "@ballpark/play";
import { Stage, viewerSeat } from "@ballpark/play";
import type { Setup } from "@ballpark/play/match";
import {
  isSolo,
  namesOf,
  peopleIn,
  RecordedMatch,
  rematchOf,
  windowToFit,
} from "@ballpark/play/match";
import { goingOnFrom } from "@ballpark/play/replays";
import { Viewer } from "@ballpark/plugin/host";
import type { ComponentProps, ReactElement } from "react";
import { useEffect, useState } from "react";
import { useOnClose, useShell } from "../components/hooks.ts";
import { WindowCanvas } from "../components/window.tsx";
import { useGameKeys } from "./game-keys.ts";
import type { GameScreens, UiEntry } from "./game-screens.ts";
import { HelpDialog } from "./help.tsx";
import { highScoresOf } from "./high-score.tsx";
import { roomToPlay, turnedKeys } from "./steering.ts";
import { TickScreen } from "./tick-screen.tsx";
import { TurnScreen } from "./turn-screen.tsx";

export async function screensOf(entry: UiEntry): Promise<GameScreens> {
  return (await entry.extras?.screens?.()) ?? {};
}

export async function playScreenFor(entry: GameEntry, setup: Setup): Promise<ReactElement> {
  return <PlayScreen entry={entry} screens={await screensOf(entry)} setup={setup} />;
}

export function MatchScreen(props: ComponentProps<typeof TurnScreen>): ReactElement {
  return props.recorded.match.game.realTime ? <TickScreen {...props} /> : <TurnScreen {...props} />;
}

interface PlayProps {
  readonly entry: GameEntry;
  readonly screens: GameScreens;
  readonly setup: Setup;
}

/** A match at this keyboard, from its first help to its rematch. */
export function PlayScreen(props: PlayProps): ReactElement {
  const { entry, setup } = props;
  return entry.fitTo && !setup.past ? <Fitting {...props} /> : <RecordedScreen {...props} />;
}

/** Help comes before a game that is fitted to the window, and the size at its closing is what counts. */
function Fitting(props: PlayProps): ReactElement {
  const shell = useShell();
  const { entry, setup } = props;
  const keys = turnedKeys(shell, entry, useGameKeys(entry));
  const [stage] = useState(() => new Stage(entry, shell.makeRoom));
  const config = { ...setup.config, ...entry.fitTo?.(windowToFit(shell.context.platform)) };
  const { game } = entry;
  const match = { game, state: game.start(game.parseConfig(config)), winner: null };
  const names = setup.names ?? namesOf(setup.participants, shell.settings);
  const people = peopleIn(setup);
  const draw = (cells: CellBuffer): void =>
    void stage.draw(cells, {
      ...new Viewer({ entry, match, names }, people).moment({ state: match.state, recent: [] }),
      names,
      winner: null,
      look: shell.look,
      seat: viewerSeat(people, undefined),
      isSolo: isSolo(setup),
      cover: "dialogue",
    });
  const start = (): void =>
    shell.replace(<RecordedScreen {...props} setup={{ ...setup, config }} />);
  return (
    <>
      <WindowCanvas draw={draw} room={roomToPlay(shell, entry)} />
      <HelpDialog
        entry={entry}
        match={match}
        people={people}
        names={names}
        keys={keys}
        isOnline={false}
        onClose={start}
      />
    </>
  );
}

function RecordedScreen(props: PlayProps): ReactElement {
  const shell = useShell();
  const { entry, screens, setup } = props;
  const [recorded] = useState(() => new RecordedMatch(shell.context, entry, setup));
  const { match, turns } = recorded;
  const config = match.config as object;
  useOnClose(recorded.close);
  useEffect(() => {
    // Read while the game is played, the high scores are ready when it ends.
    if (isSolo(setup) && recorded.counts)
      highScoresOf(shell)
        .read()
        .catch(() => {});
  }, [shell, setup, recorded]);
  const play = (next: Setup): void => shell.replace(<PlayScreen {...props} setup={next} />);
  const rematch = (): void => play(rematchOf(entry, setup, config, shell.context.platform.date()));
  const playOn = (steps: number): void => {
    const next = goingOnFrom(entry, {
      config,
      participants: setup.participants,
      seed: match.seed,
      moves: turns.movesUpTo(steps),
      toAct: match.game.seats(turns.at(steps)?.before ?? match.state)[0] ?? 1,
    });
    play({ ...next, tags: setup.tags });
  };
  return (
    <MatchScreen recorded={recorded} screens={screens} onRematch={rematch} onPlayOn={playOn} />
  );
}
