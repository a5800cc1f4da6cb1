import type { ReactElement } from "react";
import { AnyKeyDialog } from "../../ui/dialog.tsx";
import { useShell } from "../../ui/hooks.ts";
import { type Hint, Hints, Line, useFit } from "../../ui/text.tsx";
import { SCHEME_HELP, schemeFor } from "./controls.ts";

interface HelpProps {
  readonly people: number;
  readonly versus: boolean;
  readonly onClose: () => void;
}

/** P4. It must fit 60 × 10. */
export function PongHelp({ people, versus, onClose }: HelpProps): ReactElement {
  const { settings, look, hasKeyReleases } = useShell();
  const fit = useFit();
  const arrows = `${look.symbols.up}/${look.symbols.down}`;
  const moves: Hint[] =
    people > 1
      ? [
          ["w/s", "left paddle"],
          [arrows, "right paddle"],
        ]
      : [[`${arrows} or w/s`, "move the paddle"]];
  const level: Hint[] = versus ? [] : [["l", "level"]];
  const mouse = settings.controls === "mouse" ? " Or point." : "";
  return (
    <AnyKeyDialog
      title={versus ? "Pong: first to 11, two clear" : "Pong: keep the ball in play"}
      onClose={onClose}
    >
      <Line>Name: {fit(settings.name, 48)}</Line>
      <Line>Student number: {fit(settings.studentNumber || "not set", 38)}</Line>
      <Hints hints={moves} />
      <Hints hints={[...level, ["h", "help"], ["p", "pause"], ["q", "leave"], ["c", "controls"]]} />
      <Line tone="muted">
        {SCHEME_HELP[schemeFor(settings.controls, hasKeyReleases, people)] + mouse}
      </Line>
    </AnyKeyDialog>
  );
}
