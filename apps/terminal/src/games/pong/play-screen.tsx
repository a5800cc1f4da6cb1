import { pong } from "@ballpark/pong";
import type { KeyEvent } from "@ballpark/terminal-io";
import { type ReactElement, useLayoutEffect } from "react";
import { CONTROLS } from "../../settings.ts";
import { systemTime } from "../../system-time.ts";
import { PauseDialog, Question } from "../../ui/dialog.tsx";
import {
  isPress,
  useBackdrop,
  useChanges,
  useInterruption,
  useMouseTracking,
  useOnClose,
  useRawInput,
  useShell,
} from "../../ui/hooks.ts";
import { Line, useFit } from "../../ui/text.tsx";
import { freshSeed, namesOf, rematchSeed } from "../players.ts";
import { schemeFor } from "./controls.ts";
import { drawPong } from "./draw-court.ts";
import { Effects } from "./effects.ts";
import { PongHelp } from "./help.tsx";
import { PongPlay } from "./play.ts";
import { resultOf } from "./result.ts";
import { courtSize, type PongSetup, peopleIn } from "./setup.ts";
import { Viewport } from "./viewport.ts";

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
      opponent: setup.sitters[1].bot,
      time: systemTime,
      draw: shell.display.draw,
    });
    shell.replace(<Court play={play} setup={setup} />);
  };
  return <PongHelp people={people.length} versus={config.versus} onClose={start} />;
}

function Court({ play, setup }: { play: PongPlay; setup: PongSetup }): ReactElement | null {
  const shell = useShell();
  const fit = useFit();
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
            {resultOf(state, [fit(play.scene.names[0], 20), fit(play.scene.names[1], 20)])} Play
            again?
          </Line>
        </Question>
      );
    default:
      return null;
  }
}
