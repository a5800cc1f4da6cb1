import type { ArcadeConfig } from "@ballpark/pong";
import { AnyKeyDialog } from "@ballpark/ui/components/dialog.tsx";
import { useBindings, useShell } from "@ballpark/ui/components/hooks.ts";
import { Hints, Line } from "@ballpark/ui/components/text.tsx";
import type { ReactElement } from "react";
import { BINDINGS } from "../../bindings.ts";
import { DRAG_HELP, SCHEME_HELP, schemeFor } from "../../match/controls.ts";
import { preferencesIn } from "../../options.ts";
import { tableOf } from "../table.ts";

interface HelpProps {
  readonly config: ArcadeConfig;
  readonly onClose: () => void;
}

export function ArcadeHelp({ config, onClose }: HelpProps): ReactElement {
  const shell = useShell();
  const { labels: keys } = useBindings(BINDINGS);
  const { controls } = preferencesIn(shell);
  const { daily } = tableOf(config);
  const moves = `${keys.up}/${keys.down} or ${keys.leftUp}/${keys.leftDown}`;
  const scheme = SCHEME_HELP[schemeFor(controls, shell.hasKeyReleases, 1)];
  return (
    <AnyKeyDialog title={`Pong arcade${daily ? `: the run of ${daily}` : ""}`} onClose={onClose}>
      <Line>Clear each stage's goal before the clock runs out.</Line>
      <Line>You have three lives. A rally multiplies your points.</Line>
      <Line>Aim with the paddle: its middle returns the ball flat,</Line>
      <Line>and its ends return it steeply, for more points.</Line>
      <Line> </Line>
      <Hints hints={[[moves, "move, and choose a pick-up"]]} />
      <Hints
        hints={[
          [keys.help, "help"],
          [keys.pause, "pause"],
          [keys.leave, "leave"],
          [keys.controls, "controls"],
        ]}
      />
      <Line tone="muted">{shell.isTouched ? DRAG_HELP : scheme}</Line>
      {controls === "mouse" && <Line tone="muted">Or point: the paddle follows the mouse.</Line>}
    </AnyKeyDialog>
  );
}
