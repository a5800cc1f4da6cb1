import { pong } from "@ballpark/pong";
import type { KeyEvent } from "@ballpark/terminal-io";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { CONTROLS } from "../../../settings.ts";
import { systemTime } from "../../../system-time.ts";
import { LeaveDialog, PauseDialog } from "../../../ui/dialog.tsx";
import {
  isPress,
  useBackdrop,
  useChanges,
  useInterruption,
  useMouseTracking,
  useOnClose,
  useRawInput,
  useShell,
} from "../../../ui/hooks.ts";
import { namesOf, peopleIn, rematchOf } from "../../players.ts";
import { Session } from "../../session.ts";
import { drawPong } from "../court/draw-court.ts";
import { Effects } from "../court/effects.ts";
import { Viewport } from "../court/viewport.ts";
import { schemeFor } from "../match/controls.ts";
import { OnlinePlay } from "../match/online-play.ts";
import { PongPlay } from "../match/play.ts";
import { courtSize, type PongSession, type PongSetup } from "../setup.ts";
import { GameOver } from "./game-over.tsx";
import { PongHelp } from "./help.tsx";

export function PlayScreen({ setup }: { setup: PongSetup }): ReactElement {
  return setup.past ? <ResumedGame setup={setup} /> : <NewGame setup={setup} />;
}

export function SessionScreen({ session }: { session: PongSession }): ReactElement {
  return <Court session={session} startsWithHelp />;
}

function ResumedGame({ setup }: { setup: PongSetup }): ReactElement {
  const { settings } = useShell();
  const [session] = useState(() => new Session(pong, setup, settings));
  return <SessionScreen session={session} />;
}

/** Help comes first (P4). The court takes the size that the window has when help is closed (P1). */
function NewGame({ setup }: { setup: PongSetup }): ReactElement {
  const shell = useShell();
  const config = pong.parseConfig({ ...setup.config, ...courtSize(shell.terminal.size) });
  const names = setup.names ?? namesOf(setup.sitters, shell.settings);
  const state = { ...pong.start(config), countdown: 0 };
  useBackdrop((cells) => drawPong(cells, { state, effects: new Effects(), names }, shell.look));
  return (
    <PongHelp
      setup={setup}
      onClose={() =>
        shell.replace(<Court session={new Session(pong, { ...setup, config }, shell.settings)} />)
      }
    />
  );
}

function Court({
  session,
  startsWithHelp = false,
}: {
  session: PongSession;
  startsWithHelp?: boolean;
}): ReactElement | null {
  const shell = useShell();
  const { settings, display } = shell;
  const { setup, connection } = session;
  const [play] = useState(() =>
    connection
      ? new OnlinePlay(session, connection, systemTime, display.draw)
      : new PongPlay(session, systemTime, display.draw),
  );
  const { hold, isOver } = useChanges(play);
  const scheme = schemeFor(settings.controls, shell.hasKeyReleases, peopleIn(setup).length);
  useLayoutEffect(() => play.steerBy(scheme), [play, scheme]);
  useLayoutEffect(
    () => (startsWithHelp ? play.holdFor("help") : play.resume()),
    [play, startsWithHelp],
  );
  useOnClose(() => play.close());
  // A glance at another window is no reason to stop the other player's game.
  useInterruption((why) => play.hold || (connection && why === "focus") || play.holdFor("pause"));
  useBackdrop((cells) => drawPong(cells, play.scene, shell.look));
  useMouseTracking(settings.controls === "mouse" && !hold && !isOver ? "motion" : "off");
  useCourtInput(play);

  const again = (): void =>
    connection
      ? connection.askForRematch()
      : shell.replace(<PlayScreen setup={rematchOf(setup)} />);
  const resume = (): void => play.resume();
  if (isOver) return <GameOver session={session} onAgain={again} />;
  if (hold === "help") return <PongHelp setup={setup} onClose={resume} />;
  if (hold === "leave") return <LeaveDialog onStay={resume} outcome={session.onLeaving} />;
  return hold ? (
    <PauseDialog
      onResume={resume}
      onHelp={() => play.holdFor("help")}
      onLeave={() => play.holdFor("leave")}
    />
  ) : null;
}

function useCourtInput(play: PongPlay): void {
  const shell = useShell();
  const { keys, controls } = shell.settings;
  const people = peopleIn(play.session.setup);
  // Alone, a player has both pairs of keys.
  const [right = 1, left = right] = people;

  const onKey = (key: KeyEvent): void => {
    const { name } = key;
    const steers = [keys.up, keys.down, keys.leftUp, keys.leftDown].indexOf(name);
    if (steers >= 0)
      play
        .controlsOf(steers < 2 ? right : left)
        ?.key(steers % 2 ? 1 : -1, key.phase, systemTime.now());
    else if (!isPress(key)) return;
    else if (name === keys.level) play.nextLevel();
    else if (name === keys.help) play.holdFor("help");
    else if (name === keys.leave || name === "escape") play.holdFor("leave");
    else if (name === keys.controls) {
      play.holdFor("help");
      shell.changeSettings({
        controls: CONTROLS[(CONTROLS.indexOf(controls) + 1) % CONTROLS.length],
      });
    } else if (name === keys.pause || name === "space") play.holdFor("pause");
  };
  useRawInput((input) => {
    if (input.type === "key") onKey(input);
    else
      play
        .controlsOf(right)
        ?.pointAt(new Viewport(play.session.match.config, shell.terminal.size).courtRow(input.y));
  });
}
