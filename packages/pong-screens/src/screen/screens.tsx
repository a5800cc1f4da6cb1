// P1 and P4 are rules in docs/pong.md.

import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { namesOf } from "@ballpark/play/match/participants.ts";
import type { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import { pong } from "@ballpark/pong";
import { useTickDriver } from "@ballpark/shell/match/drivers.ts";
import type { IntroProps, MatchProps } from "@ballpark/shell/match/game-screens.ts";
import { LeaveDialog, PauseDialog } from "@ballpark/shell/ui/dialog.tsx";
import {
  isPress,
  useBindings,
  useMouseTracking,
  useRawInput,
  useShell,
} from "@ballpark/shell/ui/hooks.ts";
import { WindowCanvas } from "@ballpark/shell/ui/window-canvas.tsx";
import type { KeyEvent } from "@ballpark/terminal-io";
import type { ReactElement } from "react";
import { useLayoutEffect, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { drawPong } from "../court/draw-court.ts";
import { Effects } from "../court/effects.ts";
import { Viewport } from "../court/viewport.ts";
import { courtSize } from "../court-size.ts";
import { classicTrack, PaddleControls, schemeFor } from "../match/controls.ts";
import { LiveCourt } from "../match/live-court.ts";
import { preferencesIn } from "../options.ts";
import type { Pong } from "../rules.ts";
import { GameOver } from "./game-over.tsx";
import { PongHelp } from "./help.tsx";

const COUNT_IN_MS = 600;

type Paddles = Map<Seat, PaddleControls>;

/** Help comes first (P4). The court takes the size that the window has when help is closed (P1). */
export function Intro({ setup, onStart }: IntroProps): ReactElement {
  const shell = useShell();
  const config = pong.parseConfig({ ...setup.config, ...courtSize(shell.size) });
  const names = setup.names ?? namesOf(setup.participants, shell.settings);
  const state = { ...pong.start(config), countdown: 0 };
  const draw = (cells: CellBuffer): void =>
    drawPong(cells, { state, effects: new Effects(), names }, shell.look);
  return (
    <>
      <WindowCanvas draw={draw} />
      <PongHelp setup={setup} onClose={() => onStart(config)} />
    </>
  );
}

/** While the ball flies, React renders nothing. */
export function MatchScreen({ recorded, onRematch }: MatchProps<Pong>): ReactElement {
  const shell = useShell();
  const { setup, match, people, connection } = recorded;
  const { controls } = preferencesIn(shell);
  const [court] = useState(() => new LiveCourt(recorded));
  const [paddles] = useState((): Paddles => new Map());
  // A new game at this keyboard has just had its help.
  const [startsWithHelp] = useState(Boolean(setup.past || connection));
  const driver = useTickDriver<Pong>(
    recorded,
    {
      people: ({ left, right, court }, seat) =>
        paddles
          .get(seat)
          ?.input(((seat === 2 && left) || right).top, court.paddleHeight, shell.time.now()),
      onTick: (state, events) => court.observe(state, events),
      countInMs: ({ countdown, ticks }) => (countdown === 0 && ticks > 0 ? COUNT_IN_MS : 0),
    },
    startsWithHelp,
  );
  const { hold, isOver } = driver;
  const scheme = schemeFor(controls, shell.hasKeyReleases, people.length);
  useLayoutEffect(() => {
    for (const seat of people)
      paddles.set(seat, new PaddleControls(classicTrack(match.state.court), scheme));
    return driver.stopped.listen(() => {
      for (const paddle of paddles.values()) paddle.stop();
    });
  }, [driver, paddles, people, match, scheme]);
  const draw = (cells: CellBuffer): void => drawPong(cells, court.sceneOf(driver), shell.look);
  useMouseTracking(controls === "mouse" && !hold && !isOver ? "motion" : "off");
  useCourtInput(driver, paddles);

  const resume = (): void => driver.resume();
  const dialog = (): ReactElement | null => {
    if (isOver) return <GameOver recorded={recorded} onRematch={onRematch} />;
    if (hold === "help") return <PongHelp setup={setup} onClose={resume} />;
    if (hold === "leave") return <LeaveDialog onStay={resume} outcome={recorded.onLeaving} />;
    return hold ? (
      <PauseDialog
        onResume={resume}
        onHelp={() => driver.holdFor("help")}
        onLeave={() => driver.holdFor("leave")}
      />
    ) : null;
  };
  return (
    <>
      <WindowCanvas draw={draw} />
      {dialog()}
    </>
  );
}

function useCourtInput(driver: TickDriver<Pong>, paddles: Paddles): void {
  const shell = useShell();
  const { keys } = useBindings(BINDINGS);
  const { people, match } = driver.recorded;
  // Alone, a player has both pairs of keys.
  const [right = 1, left = right] = people;

  const onKey = (key: KeyEvent): void => {
    const { name } = key;
    const steers = [keys.up, keys.down, keys.leftUp, keys.leftDown].indexOf(name);
    if (steers >= 0)
      paddles.get(steers < 2 ? right : left)?.key(steers % 2 ? 1 : -1, key.phase, shell.time.now());
    else if (!isPress(key)) return;
    else if (name === keys.level) driver.call("next-level");
    else if (name === keys.help) driver.holdFor("help");
    else if (name === keys.leave || name === "escape") driver.holdFor("leave");
    else if (name === keys.controls) {
      driver.holdFor("help");
      shell.changeSettings({ controls: preferencesIn(shell).nextControls });
    } else if (name === keys.pause || name === "space") driver.holdFor("pause");
  };
  useRawInput(
    (input) => {
      if (input.type === "key") onKey(input);
      else paddles.get(right)?.pointAt(new Viewport(match.config, shell.size).courtRow(input.y));
    },
    // That key changes a saved setting.
    { isHarmless: (name) => name !== keys.controls },
  );
}
