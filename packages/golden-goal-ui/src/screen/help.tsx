import { AnyKeyDialog } from "@ballpark/ui/components/dialog.tsx";
import { useBindings, useShell } from "@ballpark/ui/components/hooks.ts";
import type { Hint } from "@ballpark/ui/components/text.tsx";
import { Hints, Line } from "@ballpark/ui/components/text.tsx";
import type { ReactElement } from "react";
import { BINDINGS } from "../bindings.ts";
import { landingMark } from "../pitch/draw-odds.ts";

/** It must fit 60 × 10. */
export function GoldenGoalHelp({
  isOnline,
  onClose,
}: {
  isOnline: boolean;
  onClose: () => void;
}): ReactElement {
  const { labels: keys } = useBindings(BINDINGS);
  const { hasMouse, isTouched, look } = useShell();
  const coaching: Hint[] = [
    [keys.coach, "coach"],
    [keys.hint, "hint"],
    [keys.undo, "take back"],
  ];
  return (
    <AnyKeyDialog title="Golden Goal: kick the ball into the far goal" onClose={onClose}>
      <Line>Each turn, move one zone or kick. A kick lands ahead at</Line>
      <Line>random ({landingMark(look)}); an opponent in the goal saves it. Step</Line>
      <Line>onto the ball carrier to tackle, and you act again.</Line>
      <Hints
        hints={[
          ["Arrows", "pick"],
          ["Enter", "move"],
          [isTouched ? "Tap a zone" : hasMouse ? "1-9 or click" : "1-9", "move at once"],
        ]}
      />
      <Hints hints={[[`${keys.kick} or Space`, "kick"], ...(isOnline ? [] : coaching)]} />
      <Hints
        hints={[
          [keys.help, "help"],
          [keys.pause, "pause"],
          [keys.leave, "leave, resign or offer a draw"],
        ]}
      />
    </AnyKeyDialog>
  );
}
