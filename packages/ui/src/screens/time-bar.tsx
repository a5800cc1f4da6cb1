import type { ReplayControls } from "@ballpark/play/replays";
import type { ReactElement } from "react";
import { useShell } from "../components/hooks.ts";
import { Target } from "../components/target.tsx";
import { Line, Toned } from "../components/text.tsx";

/** How far a replay has got. A press or a drag seeks. */
export function TimeBar({
  controls,
  width,
}: {
  controls: ReplayControls;
  width: number;
}): ReactElement {
  const [past, knob, rest] = useShell().look.ascii ? ["=", "O", "-"] : ["━", "█", "─"];
  const { position, length } = controls;
  const before = Math.round((position / Math.max(1, length)) * (width - 1));
  return (
    <Target label="Time bar" slides press={({ x }) => controls.seek((length * x) / (width - 1))}>
      <Line tone="muted">
        <Toned tone="accent">{past.repeat(before) + knob}</Toned>
        {rest.repeat(width - 1 - before)}
      </Line>
    </Target>
  );
}
