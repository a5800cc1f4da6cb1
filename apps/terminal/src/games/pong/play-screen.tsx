import type { Seat } from "@ballpark/core";
import { type PaddleInput, type PongConfig, type PongState, pong } from "@ballpark/pong";
import type { KeyEvent } from "@ballpark/terminal-io";
import { type ReactElement, useLayoutEffect } from "react";
import { clockText } from "../../format.ts";
import { CONTROLS } from "../../settings.ts";
import type { Size } from "../../shell/terminal.ts";
import { systemTime } from "../../system-time.ts";
import { PauseDialog, Question } from "../../ui/dialog.tsx";
import {
  isPress,
  SMALLEST,
  useBackdrop,
  useChanges,
  useInterruption,
  useMouseTracking,
  useOnClose,
  useRawInput,
  useShell,
} from "../../ui/hooks.ts";
import { Line } from "../../ui/text.tsx";
import { HUMAN } from "../bot-loader.ts";
import type { Setup } from "../entry.ts";
import { freshSeed, namesOf, rematchSeed } from "../players.ts";
import { schemeFor } from "./controls.ts";
import { drawPong } from "./draw-court.ts";
import { Effects } from "./effects.ts";
import { PongHelp } from "./help.tsx";
import { PongPlay } from "./play.ts";
import { Viewport } from "./viewport.ts";

type PongSetup = Setup<PongConfig, PongState, PaddleInput>;

const LARGEST: Size = { width: 1000, height: 500 };

function courtSize({ width, height }: Size): Size {
  return {
    width: Math.max(SMALLEST.width, Math.min(LARGEST.width, width)),
    height: Math.max(SMALLEST.height, Math.min(LARGEST.height, height)),
  };
}

function peopleIn({ sitters }: PongSetup): Seat[] {
  return sitters[1].who === HUMAN ? [1, 2] : [1];
}

/** Help comes first (P4). The court takes the size that the window has when help is closed (P1). */
export function PlayScreen({ setup }: { setup: PongSetup }): ReactElement {
  const shell = useShell();
  const config = pong.parseConfig({ ...setup.config, ...courtSize(shell.terminal.size) });
  const names = namesOf(setup.sitters, shell.settings);
  const people = peopleIn(setup);
  const state = { ...pong.start(config), countdown: 0 };
  useBackdrop((cells) => drawPong(cells, { state, effects: new Effects(), names }, shell.look));
  const start = (): void => {
    const seed = setup.seed ?? freshSeed();
    const play = new PongPlay({
      config,
      seed,
      names,
      people,
      time: systemTime,
      draw: shell.display.draw,
    });
    shell.replace(<Court play={play} setup={setup} />);
  };
  return <PongHelp people={people.length} versus={config.versus} onClose={start} />;
}

function Court({ play, setup }: { play: PongPlay; setup: PongSetup }): ReactElement | null {
  const shell = useShell();
  const { settings } = shell;
  const { state } = useChanges(play).match;
  const people = peopleIn(setup).length;
  const scheme = schemeFor(settings.controls, shell.hasKeyReleases, people);
  useLayoutEffect(() => play.steerBy(scheme), [play, scheme]);
  useLayoutEffect(() => play.resume(), [play]);
  useOnClose(() => play.stop());
  useInterruption(() => play.hold ?? play.holdFor("pause"));
  useBackdrop((cells) => drawPong(cells, play.scene, shell.look));
  useMouseTracking(settings.controls === "mouse" && !play.hold ? "motion" : "off");

  const onKey = (key: KeyEvent): void => {
    const { name } = key;
    if (["up", "down", "w", "s"].includes(name)) {
      const seat = people > 1 && name.length === 1 ? 2 : 1;
      play
        .controlsOf(seat)
        ?.key(name === "up" || name === "w" ? -1 : 1, key.phase, systemTime.now());
    } else if (!isPress(key)) return;
    else if (name === "l") play.nextLevel();
    else if (name === "h") play.holdFor("help");
    else if (name === "p" || name === "space") play.holdFor("pause");
    else if (name === "q" || name === "escape") play.holdFor("leave");
    else if (name === "c") {
      const next = CONTROLS[(CONTROLS.indexOf(settings.controls) + 1) % CONTROLS.length];
      shell.changeSettings({ controls: next });
      play.holdFor("help");
    }
  };
  useRawInput((input) => {
    if (input.type === "key") onKey(input);
    else
      play
        .controlsOf(1)
        ?.pointAt(new Viewport(state.config, shell.terminal.size).courtRow(input.y));
  });

  const again = (): void =>
    shell.replace(<PlayScreen setup={{ ...setup, seed: rematchSeed(setup.seed) }} />);
  switch (play.hold) {
    case "help":
      return <PongHelp people={people} versus={state.config.versus} onClose={play.resume} />;
    case "pause":
      return (
        <PauseDialog
          onResume={play.resume}
          onHelp={() => play.holdFor("help")}
          onLeave={() => play.holdFor("leave")}
        />
      );
    case "leave":
      return (
        <Question
          title="Leave this game?"
          answers={[
            [["y"], "leave", shell.back],
            [["n", "escape"], "go on", play.resume],
          ]}
        />
      );
    case "over":
      return (
        <Question
          title="Game over"
          answers={[
            [["y"], "play again", again],
            [["n", "q", "escape"], "leave", shell.back],
          ]}
        >
          <Line>
            Score {state.score[0]} in {clockText(state.ticks / pong.stepsPerSecond)}. Play again?
          </Line>
        </Question>
      );
    default:
      return null;
  }
}
