import { isSolo, peopleIn } from "@ballpark/play/match/participants.ts";
import type { Setup } from "@ballpark/play/match/setup.ts";
import { AnyKeyDialog } from "@ballpark/ui/components/dialog.tsx";
import { useBindings, useShell } from "@ballpark/ui/components/hooks.ts";
import type { Hint } from "@ballpark/ui/components/text.tsx";
import { Hints, Line, useFit } from "@ballpark/ui/components/text.tsx";
import type { ReactElement } from "react";
import { BINDINGS } from "../bindings.ts";
import { DRAG_HELP, SCHEME_HELP, schemeFor } from "../match/controls.ts";
import { preferencesIn } from "../options.ts";

/** P4. It must fit 60 × 10. */
export function PongHelp({ setup, onClose }: { setup: Setup; onClose: () => void }): ReactElement {
  const shell = useShell();
  const { settings, hasKeyReleases } = shell;
  const fit = useFit();
  const { labels: keys } = useBindings(BINDINGS);
  const { controls, studentNumber } = preferencesIn(shell);
  const people = peopleIn(setup);
  const versus = !isSolo(setup);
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
  const scheme = SCHEME_HELP[schemeFor(controls, hasKeyReleases, people.length)];
  const more =
    controls === "mouse"
      ? `Or point: the ${pointed} follows the mouse.`
      : "Space also pauses, and Esc also leaves.";
  const where =
    people.length > 1 ? "Each player has half the screen." : "Anywhere on the screen will do.";
  return (
    <AnyKeyDialog
      title={versus ? "Pong: first to 11, two clear" : "Pong: keep the ball in play"}
      onClose={onClose}
    >
      <Line>Name: {fit(settings.name, 48)}</Line>
      <Line>Student number: {fit(studentNumber || "not set", 38)}</Line>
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
      <Line tone="muted">{shell.isTouched ? DRAG_HELP : scheme}</Line>
      <Line tone="muted">{shell.isTouched ? where : more}</Line>
    </AnyKeyDialog>
  );
}
