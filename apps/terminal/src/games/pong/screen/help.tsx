import type { ReactElement } from "react";
import { AnyKeyDialog } from "../../../ui/dialog.tsx";
import { useKeyLabels, useShell } from "../../../ui/hooks.ts";
import { type Hint, Hints, Line, useFit } from "../../../ui/text.tsx";
import { peopleIn } from "../../players.ts";
import { SCHEME_HELP, schemeFor } from "../match/controls.ts";
import type { PongSetup } from "../setup.ts";

/** P4. It must fit 60 × 10. */
export function PongHelp({
  setup,
  onClose,
}: {
  setup: PongSetup;
  onClose: () => void;
}): ReactElement {
  const { settings, hasKeyReleases } = useShell();
  const fit = useFit();
  const keys = useKeyLabels();
  const people = peopleIn(setup);
  const { versus } = setup.config;
  const [right, left] = [`${keys.up}/${keys.down}`, `${keys.leftUp}/${keys.leftDown}`];
  const side = versus ? `${people[0] === 1 ? "right" : "left"} ` : "";
  const moves: Hint[] =
    people.length > 1
      ? [
          [left, "left paddle"],
          [right, "right paddle"],
        ]
      : [[`${right} or ${left}`, `move the ${side}paddle`]];
  const level: Hint[] = versus ? [] : [[keys.level, "level"]];
  const pointed = people.length > 1 ? "right paddle" : "paddle";
  return (
    <AnyKeyDialog
      title={versus ? "Pong: first to 11, two clear" : "Pong: keep the ball in play"}
      onClose={onClose}
    >
      <Line>Name: {fit(settings.name, 48)}</Line>
      <Line>Student number: {fit(settings.studentNumber || "not set", 38)}</Line>
      <Hints hints={moves} />
      <Hints
        hints={[
          ...level,
          [keys.help, "help"],
          [keys.pause, "pause"],
          [keys.leave, "leave"],
          [keys.controls, "controls"],
        ]}
      />
      <Line tone="muted">
        {SCHEME_HELP[schemeFor(settings.controls, hasKeyReleases, people.length)]}
      </Line>
      <Line tone="muted">
        {settings.controls === "mouse"
          ? `Or point: the ${pointed} follows the mouse.`
          : "Space also pauses, and Esc also leaves."}
      </Line>
    </AnyKeyDialog>
  );
}
