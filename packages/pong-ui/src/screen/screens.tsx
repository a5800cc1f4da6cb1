// P1 and P4 are rules in docs/pong.md.

import type { CellBuffer } from "@ballpark/ascii-renderer";
import { namesOf } from "@ballpark/play/match/participants.ts";
import { pong } from "@ballpark/pong";
import { useShell } from "@ballpark/ui/components/hooks.ts";
import { WindowCanvas } from "@ballpark/ui/components/window-canvas.tsx";
import type { IntroProps, MatchProps } from "@ballpark/ui/match/game-screens.ts";
import type { ReactElement } from "react";
import { useState } from "react";
import { drawPong } from "../court/draw-court.ts";
import { Effects } from "../court/effects.ts";
import { Viewport } from "../court/viewport.ts";
import { courtSize } from "../court-size.ts";
import { classicTrack } from "../match/controls.ts";
import { LiveCourt } from "../match/live-court.ts";
import type { Pong } from "../rules.ts";
import { GameOver } from "./game-over.tsx";
import { PongHelp } from "./help.tsx";
import { HoldDialog } from "./hold-dialog.tsx";
import { useCourt } from "./use-court.ts";

const COUNT_IN_MS = 600;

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
  const { setup, match, connection } = recorded;
  const [court] = useState(() => new LiveCourt(recorded));
  const driver = useCourt<Pong>(recorded, {
    track: classicTrack(match.state.court),
    paddleOf: ({ left, right, court }, seat) => ({
      top: ((seat === 2 && left) || right).top,
      height: court.paddleHeight,
    }),
    rowAt: (y) => new Viewport(match.config, shell.size).courtRow(y),
    onTick: (state, events) => court.observe(state, events),
    countInMs: ({ countdown, ticks }) => (countdown === 0 && ticks > 0 ? COUNT_IN_MS : 0),
    // A new game at this keyboard has just had its help.
    startsWithHelp: Boolean(setup.past || connection),
  });
  const draw = (cells: CellBuffer): void => drawPong(cells, court.sceneOf(driver), shell.look);
  const help = <PongHelp setup={setup} onClose={() => driver.resume()} />;
  return (
    <>
      <WindowCanvas draw={draw} />
      {driver.isOver ? (
        <GameOver recorded={recorded} onRematch={onRematch} />
      ) : (
        <HoldDialog driver={driver} help={help} />
      )}
    </>
  );
}
