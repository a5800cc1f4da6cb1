// A replay's time bar. It starts in the second cell of the last row.
import type { TerminalMouseEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useShell } from "../components/hooks.ts";
import { Line, Toned } from "../components/text.tsx";
import type { Shell } from "../shell.ts";

/** The widest that the time and the speed get, with the gaps around them. */
const CLOCK_WIDTH = 28;
/** A finger is thicker than a row. */
const ROWS_IN_REACH = 3;

/** Where the keys are buttons, it has their room too. */
export function timeBarWidth({ size, isTouched }: Shell): number {
  return isTouched ? size.width - CLOCK_WIDTH : Math.floor(size.width / 4);
}

/** How far along the bar a click or a finger is, from 0 to 1, if it is on the bar. */
export function shareAt(
  { action, x, y }: TerminalMouseEvent,
  width: number,
  windowHeight: number,
): number | undefined {
  if (action.startsWith("wheel") || y < windowHeight - ROWS_IN_REACH || x > width + 1)
    return undefined;
  return Math.max(0, Math.min(1, (x - 1) / (width - 1)));
}

export function TimeBar({ width, share }: { width: number; share: number }): ReactElement {
  const [past, knob, rest] = useShell().look.ascii ? ["=", "O", "-"] : ["━", "█", "─"];
  const before = Math.round(share * (width - 1));
  return (
    <Box flexShrink={0}>
      <Line tone="muted">
        <Toned tone="accent">{past.repeat(before) + knob}</Toned>
        {rest.repeat(width - 1 - before)}
      </Line>
    </Box>
  );
}
